// Package script is the source of the browser's scripts, and has no Go but their
// tests, which run game/ in goja. README.md describes the scripts.
package script
