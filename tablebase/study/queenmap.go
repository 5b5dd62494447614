package study

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// MapSide is the side of the board on which a pupil marks the queen's losing squares.
const MapSide = 8

// MapSquares returns the squares of that board as the heaps that they stand
// for, row by row from home.
func MapSquares() (squares []game.Position) {
	for p := range game.Queen.Start().All() {
		if slices.Max(p.Heaps()) < MapSide {
			squares = append(squares, p)
		}
	}
	return squares
}

// LosingSquares returns the squares that a pupil should mark.
func LosingSquares(v *tablebase.View, rule game.Rule) (losing []game.Position, err error) {
	for _, p := range MapSquares() {
		value, err := v.Lookup(p, rule)
		if err != nil {
			return nil, err
		}
		if !value.Win {
			losing = append(losing, p)
		}
	}
	return losing, nil
}

// A MapGrade is how a pupil's marks stand.
type MapGrade struct {
	Wrong   *tablebase.Ranking // of the first marked square that wins
	Missing int                // losing squares that are not marked
}

// Solved reports whether exactly the losing squares are marked.
func (g MapGrade) Solved() bool { return g.Wrong == nil && g.Missing == 0 }

// GradeMap judges the marked squares.
func GradeMap(v *tablebase.View, rule game.Rule, marked []game.Position) (MapGrade, error) {
	losing, err := LosingSquares(v, rule)
	if err != nil {
		return MapGrade{}, err
	}
	var grade MapGrade
	for _, p := range MapSquares() {
		isMarked, loses := slices.Contains(marked, p), slices.Contains(losing, p)
		if loses && !isMarked {
			grade.Missing++
		}
		if isMarked && !loses && grade.Wrong == nil {
			ranking, err := v.Rank(p, rule)
			if err != nil {
				return MapGrade{}, err
			}
			grade.Wrong = &ranking
		}
	}
	return grade, nil
}
