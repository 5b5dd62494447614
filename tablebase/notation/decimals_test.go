package notation

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
)

func TestDecimals(t *testing.T) {
	readings{
		"1.0,1.0,0.0\n0.0,1.0,1.0": "110/011",
		"1.00;0.00\r\n0.00;1":      "10/01",
		"1.0\t\n\t1.0":             "10/01",
		`"1.0","0.0"`:              "10",
		"1E+00,0E+00":              "10",
		"1.0 0.0":                  "10",
		"1.0\n0.0":                 "1/0",
		"۱٫۰,۰٫۰":                  "10",
		"[[1.0, 0.0], [0.0, 1.0]]": "10/01",
		"[[1. 0.]\n [0. 1.]]":      "10/01",
		"1.000e+00 0.000e+00":      "10",
		"1.\n1.":                   "10/10",
		"1.0":                      Error{Code: Unclear, Row: 1, Text: "1.0"},
		"1.0/0.0":                  Error{Code: Unclear, Row: 1, Text: "1.0"},
		"10.0\n11.0":               Error{Code: Unclear, Row: 1, Text: "10.0"},
		"1.0,0.5":                  Error{Code: BadMark, Row: 2, Text: "5"},
	}.check(t, game.TacTix)
	readings{
		"3.0,15.00": "3,15",
		"3.5":       Error{Code: BadHeap, Row: 1, Text: "3.5"},
	}.check(t, game.Nim)
}
