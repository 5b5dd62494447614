module github.com/tactix-game/tactix

go 1.26.0
