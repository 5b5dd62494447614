package study_test

import (
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestTypedPositionsAreNeverMergedSilently(t *testing.T) {
	rows, emptyRow := study.ErrRowsOrPositions.Error(), study.ErrEmptyRow.Error()
	View(t, 4, func(v *tablebase.View) {
		for _, c := range []struct {
			layout     study.Layout
			text, want string
		}{
			{study.Ask, "1111\n1101\n\n", "line 1: " + rows},
			{study.Ask, "Homework\n11/11\n111\n101\n110", "line 3: " + rows},
			{study.Ask, "111\n101\n110", "line 1: " + rows},
			{study.Ask, "Problem 10\n111\n101", "line 1: " + rows},
			{study.Ask, "11/11\n111\n101\n\n2x2", "line 2: " + rows},
			{study.Ask, "1. 1100\n   0110\n   0011\n\n2. 111\n   101\n   111", "1100/0110/0011 111/101/111"},
			{study.Grids, "1. 1100\n   0110\n2. 111\n   111", "1100/0110 111/111"},
			{study.Ask, "1.\n1100\n0110\n\n2.\n111\n101", "1100/0110 111/101"},
			{study.Ask, "۱)\n11.\n.11\n۲)\n\n11/11", "110/011 11/11"},
			{study.Ask, "10.\n111\n101\n11.\n111\n110", "111/101 111/110"},
			{study.Ask, "1.\n110/011", "110/011"},
			{study.Ask, "Homework\n۱.\n\n110/011", "110/011"},
			{study.Ask, "1.\n110\n011", "110/011"},
			{study.Ask, "1.\nxx\nx.", "11/10"},
			{study.Grids, "1.\n.1\n11/11", "10/01 11/11"},
			{study.Ask, "1.", "10"},
			{study.Ask, "\"110\n011\"\t\"111\n101\"\r\n", "110/011 111/101"},
			{study.Positions, "\"110\n011\"\n\"111\n101\"", "110/011 111/101"},
			{study.Grids, "\"110\n011\";\"1,1\n0,1\";;2x2", "110/011 11/01 11/11"},
			{study.Ask, "110/011\t111\t11/11", "110/011 111 11/11"},
			{study.Ask, "name\tposition\nAli\t\"110\n011\"\nSara\t11/11", "110/011 11/11"},
			{study.Ask, "1.\t\"110\n011\"\n2.\t11/11", "110/011 11/11"},
			{study.Ask, "1,1/0,1\n1\t1/0\t1", "11/01 11/01"},
			{study.Ask, "1\t\"110\n011\"",
				`line 1: "1\t110" in row 1 is unclear: give one position, written like 110/011 or 3,5`},
			{study.Ask, "11/11\n\"110\n011", "line 2: a quote is never closed"},
			{study.Ask, "positions\n---------\n110/011", "110/011"},
			{study.Grids, "Homework\n--------\nxx-\n-xx", "110/011"},
			{study.Grids, "Homework\n---\n-xx", "000/011"},
			{study.Ask, "1. 11\n   01", "11/01"},
			{study.Ask, "11 first\n11", `line 1: "11 first" in row 1 is unclear: give one position, written like 110/011 or 3,5`},
			{study.Positions, "1111\r\n1101", "1111 1101"},
			{study.Grids, "1111\n1101", "1111/1101"},
			{study.Ask, "11\n00\n11", "11/00/11"},
			{study.Ask, "110 011\n110|011\n3*3\n۲×۲", "110/011 110/011 111/111/111 11/11"},
			{study.Ask, "1\t1\n1\t0\n\t\n0\t1\n1\t1\n", "11/10 01/11"},
			{study.Ask, "1,1\r\n1,0\r\n,\r\n0,1\r\n1,1", "11/10 01/11"},
			{study.Ask, "x\tx\nx\t\n\t\nx\tx", "line 3: " + emptyRow},
			{study.Grids, "x\tx\nx\t\n\t\nx\tx", "11/10 11"},
			{study.Ask, "x\tx\n\t\n\t\nx\t\n\tx\n\t\nx\tx\nx\tx", "11/00 10/01 11/11"},
			{study.Ask, "Homework\n\n11/11", "11/11"},
			{study.Ask, "Homework\n1. 110/011\n2) 11/11\n۳- 111\n(4) 101\n5: 2x2", "110/011 11/11 111 101 11/11"},
			{study.Ask, "1. 11\n2. 101", "11 101"},
			{study.Ask, "۱- 111", "111"},
			{study.Ask, "11.\n.11\n\n11", "110/011 11"}, // with no list around it, the dot is a gap
			{study.Ask, "1\n1", "line 1: " + rows},
			{study.Ask, "Homework\n11/11", "11/11"},
			{study.Ask, ",\n\n11/11", "11/11"},
			{study.Positions, "x,x\n,\nx,", "11 10"},
			{study.Ask, "x,x\nx,\n,", "11/10/00"},
			{study.Ask, "x,\n,\n,\nx,x\n,x\n,", "line 2: " + emptyRow}, // short enough to be one board
			{study.Ask, "x,\n,\n,\nx,x\n,x\n,\nx,x\n,\n,", "10/00 11/01 11/00"},
			{study.Ask, "x,\n,\n,\nx,x\n,x\n,\nx,x", "line 2: " + emptyRow}, // the last is no square
			{study.Ask, "x,\n,\nx,\nx,x\n,x\n,\nx,x\nx,x", "line 2: " + emptyRow},
			{study.Ask, "x,\n,x\nx,\n,\n,\n,", "10/01/10/00/00/00"},
			{study.Ask, "x,\n,x\nx,\n,\n,\n,\n,", "10/01/10"},
			{study.Ask, "1\t0\t\t1\n1\t1\t\t1", "line 1: " + study.ErrEmptyColumn.Error()},
			{study.Ask, "  a b\n1 ● ●\n2 · ●", "11/01"},
			{study.Ask, "11/11\n\nPuzzle 2: 3x3", `line 3: "P" in row 1 is neither a piece nor a gap: write 1 for a piece and 0 for a gap`},
		} {
			typed, err := study.ReadSheet(v, c.text, c.layout, game.Misere)
			var got []string
			for _, one := range typed {
				got = append(got, one.Position.String())
			}
			if err != nil {
				got = append(got, err.Error())
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("%q with the layout %q gives %q, want %q", c.text, c.layout, got, c.want)
			}
		}
	})
}
