package study_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestGrades(t *testing.T) {
	dominoes := study.Exercise{Question: study.Side, Position: Board("11/00/11")}
	unaided := study.Exercise{Question: study.Side, Position: dominoes.Position, Unaided: true}
	row := study.Exercise{Question: study.Find, Position: Board("111")}
	View(t, 4, func(v *tablebase.View) {
		for name, c := range map[string]struct {
			exercise      study.Exercise
			computerFirst bool
			moves         string
			want          study.Grade
		}{
			"no move yet":               {row, false, "", study.Open},
			"one winning move":          {row, false, "a1-b1", study.RightMove},
			"the other, played out":     {row, false, "b1-c1 a1", study.RightMove},
			"a losing move":             {row, false, "a1 b1", study.WrongMove},
			"in mid-game":               {dominoes, true, "a1 a3-b3", study.Open},
			"the right side, won":       {dominoes, true, "a1 a3-b3 b1", study.Won},
			"the right side, lost":      {dominoes, true, "a1 a3 b1 b3", study.Slipped},
			"the right side, slipping":  {dominoes, true, "a1 a3", study.Slipped},
			"unaided, slipping":         {unaided, true, "a1 a3", study.Open},
			"unaided, lost":             {unaided, true, "a1 a3 b1 b3", study.Slipped},
			"unaided, won":              {unaided, true, "a1 a3-b3 b1", study.Won},
			"the wrong side, at first":  {dominoes, false, "a1 a3-b3", study.Open},
			"the wrong side":            {dominoes, false, "a1 a3-b3 b1", study.WrongSide},
			"Expert made to lose first": {dominoes, false, "a1-b1 a3-b3", study.WrongSide},
		} {
			g := c.exercise.Game()
			g.ComputerFirst = c.computerFirst
			for text := range strings.FieldsSeq(c.moves) {
				g = g.Play(Must(notation.ParseMove(g.Now(), text)))
			}
			key := Must(c.exercise.Key(v))
			if got := Must(key.Grade(v, g)); got != c.want {
				t.Errorf("%s: grade %s, want %s", name, got, c.want)
			}
			if got := Must(key.Grade(v, g.Rewind(0))); got != study.Open {
				t.Errorf("%s, all undone: grade %s, want it open", name, got)
			}
		}
	})
}

func TestOnlyAWinOrARightMoveSolves(t *testing.T) {
	for grade, want := range map[study.Grade]bool{
		study.Won: true, study.RightMove: true,
		study.Open: false, study.Slipped: false, study.WrongSide: false, study.WrongMove: false,
	} {
		if grade.Solved() != want {
			t.Errorf("%s: solved is %t", grade, !want)
		}
	}
}

func TestExercisesWithNoAnswer(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for board, want := range map[string]error{"0": study.ErrNoPieces, "11/11": study.ErrNothingToFind} {
			if _, err := (study.Exercise{Question: study.Find, Position: Board(board)}).Key(v); !errors.Is(err, want) {
				t.Errorf("%s: error %v, want %v", board, err, want)
			}
		}
	})
}

func TestGradingTheQueensMap(t *testing.T) {
	const losing = "0,0 1,2 2,1 3,5 5,3 4,7 7,4"
	if n := len(study.MapSquares()); n != study.MapSide*study.MapSide {
		t.Errorf("the map has %d squares", n)
	}
	View(t, 4, func(v *tablebase.View) {
		for marks, want := range map[string]string{
			"": "7 missing", "0,0 1,2": "5 missing", losing: "0 missing, solved", losing + " 3,3 2,2": "0 missing, 2,2 is wrong",
		} {
			var marked []game.Position
			for text := range strings.FieldsSeq(marks) {
				marked = append(marked, Must(notation.Parse(game.Queen, text)))
			}
			grade := Must(study.GradeMap(v, game.Normal, marked))
			got := fmt.Sprint(grade.Missing, " missing")
			if grade.Wrong != nil {
				got += fmt.Sprintf(", %v is wrong", grade.Wrong.Position)
			}
			if grade.Solved() {
				got += ", solved"
			}
			if got != want {
				t.Errorf("marks %q: %s, want %s", marks, got, want)
			}
		}
	})
}

func TestReadingASheet(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for text, want := range map[string]string{
			"11/11\r\n2x3\r\n\r\nxx.\r\n.xx\r\n\r\n101\r\n": "11/11 111/111 110/011 101 ",
			"1/1\n\n11/1":               "line 3: row 2 has a length of 1, where 2 was expected",
			"":                          "line 1: no position was given",
			strings.Repeat("1/1\n", 48): strings.Repeat("1/1 ", 48),
			strings.Repeat("1/1\n", 49): study.ErrManyItems.Error(),
		} {
			keys, err := study.ReadSheet(v, text, study.Ask, game.Misere)
			got := ""
			for _, key := range keys {
				got += key.Position.String() + " "
			}
			if err != nil {
				got += err.Error()
			}
			if got != want {
				t.Errorf("%q gives %q, want %q", text, got, want)
			}
		}
	})
}
