@echo off
rem Starts TacTix for a class. Close the window to stop it.
if not exist "%~dp0tactix.exe" (
  echo Unpack the whole zip file first: right-click it and choose Extract All.
  pause
  exit /b 1
)
"%~dp0tactix.exe" --classroom %*
if errorlevel 1 pause
