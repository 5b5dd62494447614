package study

// A Question is what an exercise or a puzzle asks about its position.
type Question string

// The questions, named as in addresses and lessons.
const (
	Side Question = "side" // first or second? Then win it
	Find Question = "find" // find a winning move
)
