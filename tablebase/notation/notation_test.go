package notation

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode"

	"github.com/tactix-game/tactix/tablebase/game"
)

// check compares a reading with want: the printed form, an Error, or a reason
// from package game.
func check(t *testing.T, text string, got fmt.Stringer, err error, want any) {
	t.Helper()
	var outcome any = err
	if e, ok := errors.AsType[*Error](err); ok {
		outcome = *e
	} else if err == nil {
		outcome = got.String()
	}
	if outcome != want {
		t.Errorf("%.80q gives %+v, want %+v", text, outcome, want)
	}
}

// readings maps each text to what it must give.
type readings map[string]any

func (r readings) check(t *testing.T, kind game.Kind) {
	t.Helper()
	for text, want := range r {
		p, err := Parse(kind, text)
		check(t, text, p, err, want)
	}
}

func examples(t testing.TB) (groups map[string]readings) {
	t.Helper()
	data, err := os.ReadFile("testdata/positions.json")
	if err != nil {
		t.Fatal(err)
	}
	var file map[string][]struct {
		Text, Reads string
		Error       *Error
	}
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	if len(file) == 0 {
		t.Fatal("testdata/positions.json has no examples")
	}
	groups = map[string]readings{}
	for name, cases := range file {
		groups[name] = readings{}
		for _, c := range cases {
			groups[name][c.Text] = c.Reads
			if c.Error != nil {
				groups[name][c.Text] = *c.Error
			}
		}
	}
	return groups
}

func TestExamples(t *testing.T) {
	for name, group := range examples(t) {
		kind := game.TacTix
		if strings.HasSuffix(name, "heaps") {
			kind = game.Nim
		}
		group.check(t, kind)
	}
}

func TestBoards(t *testing.T) {
	for rule, group := range map[string]readings{
		"marks": {
			"1xX●/0_○·": "1111/0000",
			"oO./-_○":   "110/000",
			"x-x":       "101",
			"--/--":     "00/00",
			"11--/--11": Error{Code: BadMark, Row: 1, Text: "-"},
			"x-0":       Error{Code: BadMark, Row: 1, Text: "-"},
			"-1":        Error{Code: BadMark, Row: 1, Text: "-"},
			"x.\n.O":    Error{Code: MixedMarks},
			"11/1o":     Error{Code: Unclear, Row: 2, Text: "1o"},
			"●●oo":      Error{Code: Unclear, Row: 1, Text: "●●oo"},
			"x…/…x":     "1000/0001",
			"x—/—x":     Error{Code: BadMark, Row: 1, Text: "—"},
		},
		"sizes": {
			"3X4":                    "1111/1111/1111",
			" 1 x 2\n":               "11",
			"2*1":                    "1/1",
			"1x0":                    Error{Code: TooSmall},
			"10x11":                  Error{Code: TooLarge, Got: 10, Want: 11},
			"1/1/1/1/1/1/1":          Error{Code: TooLarge, Got: 7, Want: 1},
			"1111111/0000000":        Error{Code: TooLarge, Got: 2, Want: 7},
			"1 1 0 1 1 1 0 1 0":      Error{Code: TooLarge, Got: 1, Want: 9},
			strings.Repeat("1", 6):   "111111",
			strings.Repeat("x.", 18): strings.Repeat("101010/", 5) + "101010",
			strings.Repeat("1", 25):  strings.Repeat("11111/", 4) + "11111",
			strings.Repeat("1", 12):  Error{Code: BadCount, Got: 12},
		},
		"one line": {
			"110;011":       "110/011",
			"110|011":       "110/011",
			"110\t011":      "110/011",
			"110 – 011":     "110/011",
			"110 / 011 /":   "110/011",
			"1 1 0/0 1 1":   "110/011",
			"1,1,0;0,1,1":   "110/011",
			"1 1 0, 0 1 1":  "110/011",
			"xx- -xx":       "110/011",
			"1,1,0":         "110",
			"1-1-0":         "110",
			"11//01":        Error{Code: RaggedRow, Row: 2, Got: 0, Want: 2},
			"11/011/110":    Error{Code: RaggedRow, Row: 1, Got: 2, Want: 3},
			"11 00,01 10":   Error{Code: Unclear, Row: 1, Text: "11 00"},
			"1100110021001": Error{Code: BadMark, Row: 1, Text: "2"},
		},
		"several lines": {
			"110\r011":           "110/011",
			"110/\n011/":         "110/011",
			"110,\n011,":         "110/011",
			"1|1|0\n0|1|1":       "110/011",
			"1\n0":               "1/0",
			"  x x\n  x x ":      "11/11",
			"xx\n xx":            Error{Code: Unclear, Row: 2, Text: "xx"},
			"11/01\n10/11":       Error{Code: Unclear, Row: 1, Text: "11/01"},
			"11 01\n10 11":       Error{Code: Unclear, Row: 1, Text: "11 01"},
			"11\n01\nSecond\n10": Error{Code: Unclear, Row: 3, Text: "Second"},
			"|x|.|\n|.|x|":       Error{Code: BadMark, Row: 1, Text: "|"},
		},
		"empty cells": {
			"\tx\t\n\t\t\nx\t\t\n": "010/000/100",
			"x;;\n;;x":             "100/001",
			"x,,/,,x":              "100/001",
			"\t1\t":                "010",
			",\n1,0\n,\n0,1\n,":    "10/01",
			"11\n\t\n11":           "11/11",
			"x,,\n,x\n,,x":         Error{Code: RaggedRow, Row: 2, Got: 2, Want: 3},
		},
		"quotes and brackets": {
			"«110/011»":                 "110/011",
			"```\n110\n011\n```":        "110/011",
			`['110', '011']`:            "110/011",
			`"1,1,0","0,1,1"`:           "110/011",
			"\"x\",\"\"\n\"\",\"x\"":    "10/01",
			"(1,1,0) (0,1,1)":           "110/011",
			"[\n [1, 0],\n [0,\n 1]\n]": "10/01",
			"[[1,0]]\n[[0,1]]":          Error{Code: BadMark, Row: 1, Text: "["},
		},
		"titles": {
			"\nClass 7\n\nHomework 1\n110\n011":   "110/011",
			"\u062a\u0645\u0631\u06cc\u0646\n2x2": "11/11",
			",,\nBoard,,\nx,,\n,,x":               "100/001",
			"Puzzle\n110\n01":                     Error{Code: RaggedRow, Row: 2, Got: 2, Want: 3},
			"xxab\nxxxx":                          Error{Code: BadMark, Row: 1, Text: "a"},
			"#REF!,1\n0,1":                        Error{Code: BadMark, Row: 1, Text: "#"},
			"hello":                               Error{Code: BadMark, Row: 1, Text: "h"},
		},
		"diagrams": {
			",A,B\n1,x,\n2,,x":    "10/01",
			"a b c\n1 1 0\n0 1 1": "110/011",
			"a b\n1 ● ·\n3 · ●":   Error{Code: Unclear, Row: 2, Text: "3 · ●"},
			"a b\n1 ●":            Error{Code: RaggedRow, Row: 1, Got: 1, Want: 2},

			"  a\n1 ·\n\nGame over.\n":                         "0",
			"  a\n1 ·\n\nGame over.\n  a\n1 ·\n\nGame over.\n": Error{Code: Unclear, Row: 2, Text: "Game over."},
		},
		"length": {
			" \t\n\u200f":                       Error{Code: Empty},
			strings.Repeat(" ", MaxLen-1) + "1": "1",
			strings.Repeat(" ", MaxLen) + "1":   Error{Code: TooLong},
		},
		"encodings": {
			"１０／０１":              "10/01",
			"\u0967\u0966":       "10", // Devanagari
			"\ufeff10/01":        "10/01",
			"\xff\xfe1\x000\x00": "10",
			"1\x000\x00":         Error{Code: BadEncoding}, // UTF-16 with no byte order mark
			"\xb7\xb7\xb7\nxxx":  Error{Code: BadEncoding}, // gaps in a code page
			"\xff\xfe1\x000":     Error{Code: BadEncoding},
			"PK\x03\x04\x14\x00": Error{Code: BadEncoding},
		},
	} {
		t.Run(rule, func(t *testing.T) { group.check(t, game.TacTix) })
	}
}

func TestATitleHidesNoRow(t *testing.T) {
	for _, title := range []string{
		"Problem 3", "Problem 1", "Problem 10:", "1. Homework", "Exercise 1.2", "Homework, 2027-01-10", "7th grade",
		"A 2x3 board", "--- Homework ---", "Class 101\n", "Week 1, problem 11", "Pieces are x",
	} {
		readings{title + "\n110\n011": "110/011"}.check(t, game.TacTix)
	}
	for _, c := range [][2]string{
		{"11 first", "11"}, {"first 11", "11"}, {"11first", "11"}, {"11 first", "\n11"}, {"1 1 (first)", "1 1"},
		{"Line 1: 110", "011"}, {"first x..", "xxx"}, {"... empty", "xxx"}, {"۱۱ اول", "۱۱"}, {"110/011 hard", "111"},
		{"110/021 hard", "111"}, {"Ali: 110/011", "11/11"}, {"Ali 1101", "11/11"}, {"3x3 hard", "111"}, {"1.", "11"},
	} {
		want := Error{Code: Unclear, Row: 1, Text: fold(c[0])}
		readings{c[0] + "\n" + c[1]: want}.check(t, game.TacTix)
	}
	readings{
		"1. 11":                    Error{Code: Unclear, Row: 1, Text: "1. 11"},
		"11. .11":                  "110/011",
		"11\n\nGame over.\n\n10\n": Error{Code: Unclear, Row: 2, Text: "Game over."},
	}.check(t, game.TacTix)
	readings{
		"Problem 3\n3\n5": "3,5",
		"3 first\n5\n7":   Error{Code: Unclear, Row: 1, Text: "3 first"},
		"Ali 3,5\n1,2":    Error{Code: Unclear, Row: 1, Text: "Ali 3,5"},
		"1. 3 5":          Error{Code: Unclear, Row: 1, Text: "1. 3 5"},
	}.check(t, game.Nim)
}

func TestHeaps(t *testing.T) {
	readings{
		"0,15":              "0,15",
		"[3; 5]":            "3,5",
		"3\t5\t\r\n":        "3,5",
		"Heaps\n3\n\n5\n":   "3,5",
		" 2 ● ●\n 0\n":      "2,0",
		"3":                 Error{Code: HeapCount, Got: 1, Want: 2},
		"3,,5":              Error{Code: BadHeap, Row: 2},
		"3/5":               Error{Code: BadHeap, Row: 1, Text: "3/5"},
		"3-5":               Error{Code: BadHeap, Row: 1, Text: "3-5"},
		"0011 0001":         Error{Code: BadHeap, Row: 1, Text: "0011"},
		"3\u066b5":          Error{Code: BadHeap, Row: 1, Text: "3\u066b5"},
		"3,5\n1,2":          Error{Code: Unclear, Row: 1, Text: "3,5"},
		" 1 ●\n 3 ● ●":      Error{Code: Unclear, Row: 2, Text: "3 ● ●"},
		"1," + longWord:     Error{Code: BadHeap, Row: 2, Text: longWord[:23] + "…"},
		"/en/?game=queen":   "7,5",
		"/en/play?pos=3,5":  Error{Code: OtherGame, Text: "tactix"},
		"/en/play?game=nim": Error{Code: OtherGame, Text: "nim"},

		"/fa/play?game=queen&pos=3%2C5&move=2%2C2": "1,3",
	}.check(t, game.Queen)
}

const longWord = "abcdefghijklmnopqrstuvwxyz"

func TestLinks(t *testing.T) {
	const start = "1111/1111/1111/1111"
	bad := Error{Code: BadLink}
	readings{
		"https://example.org/en/": start,
		"example.org/fa":          start,
		"/en/lookup":              start,
		"en/lookup?pos=110/011":   "110/011",
		"<http://[::1]:8080/api/v1/lookup?pos=110+011>": "110/011",
		"Homework\n127.0.0.1:8080/fa/play?pos=2x2#top":  "11/11",
		"/fa/lookup?pos=%DB%B1%DB%B0":                   "10",
		"/en/?pos=2x2&move=a1&move=b1-b2":               "00/10",
		"/en/play?pos=2x2&move=a1&move=b1-b2&at=1":      "01/11",
		"/en/play?pos=2x2&move=a1&at=0":                 "11/11",
		"/en/puzzles?pos=2x2&move=b2":                   "11/10",
		"/en/lookup?pos=2x2&move=b2":                    "11/11",
		"/en/lookup?pos=11/1":                           Error{Code: RaggedRow, Row: 2, Got: 1, Want: 2},
		"/en/\n110":                                     Error{Code: Unclear, Row: 1, Text: "/en/"},
		"/en/puzzles":                                   bad,
		"/en/lessons/mirror?ex=1&move=a1":               bad,
		"/en/play?move=a1&move=a1":                      bad,
		"/en/play?move=a1&at=2":                         bad,
		"/en/play?game=chess":                           bad,
		"/en/play?pos=%zz":                              bad,
		"/en/lookup?pos=/en/play":                       bad,
		"/zz/lookup?pos=11":                             bad,
		"https://example.org/":                          bad,
	}.check(t, game.TacTix)
}

func TestLinksInAnyLanguage(t *testing.T) {
	const start = "1111/1111/1111/1111"
	for _, code := range []string{"en", "fa", "ru", "xh", "ckb", "pt-BR", "es-419", "zh-Hant-TW"} {
		readings{
			"/" + code + "/play?pos=2x2&move=a1":                  "01/11",
			"https://example.org/" + code + "/lookup?pos=110/011": "110/011",
			"Homework\n<10.0.0.7:8080/" + code + "/?pos=2x2>":     "11/11",
			"/" + code + "/":                   start,
			code + "/":                         start,
			code + "/lookup":                   start,
			"example.org/" + code:              start,
			"localhost:8080/" + code + "/#top": start,
			"laptop/" + code + "/":             start,
			"laptop/" + code + "/play":         start,
			"/" + code + "/lessons/mirror":     Error{Code: BadLink},
			"/" + code + "/\n110":              Error{Code: Unclear, Row: 1, Text: "/" + code + "/"},
		}.check(t, game.TacTix)
	}
}

func TestWhatOnlyLooksLikeALanguage(t *testing.T) {
	cases := readings{
		"xx/xx":                   "11/11",
		"/xx/xx/":                 "11/11",
		"ooo/":                    "111",
		"/oo-/-oo":                "110/011",
		"x.xx/xxxx":               "1011/1111",
		"xx-xx/xx-xx/":            "11011/11011",
		"/xoo/":                   Error{Code: MixedMarks},
		"xx/xh/":                  Error{Code: BadMark, Row: 2, Text: "h"},
		"https://example.org/api": Error{Code: BadLink},
		"https://example.org/faq": Error{Code: BadLink},
		"http://abc/":             Error{Code: BadLink},
	}
	for _, title := range []string{"yes/no", "and/or", "his/her board", "win/loss", "Work/play", "Class 7/de", "Chapter.3/ex", "Mr.Lee/art", "to/from school"} {
		cases[title+"\n110\n011"] = "110/011"
	}
	cases.check(t, game.TacTix)
}

func TestMoves(t *testing.T) {
	for _, c := range []struct {
		kind  game.Kind
		pos   string
		moves readings
	}{
		{game.TacTix, "111/101", readings{
			"B1":         "b1",
			"c1-A1":      "a1-c1",
			" a2 – a1\n": "a1-a2",
			"a\u06f1-a1": "a1",
			"b2":         game.ErrNoPiece,
			"a1-f1":      game.ErrNoPiece,
			"a2-c2":      game.ErrGap,
			"a1-c2":      game.ErrNotALine,
			"":           Error{Code: BadMove},
			"a1-":        Error{Code: BadMove, Text: "a1-"},
			"a1,c1":      Error{Code: BadMove, Text: "a1,c1"},
			"a1-b1-c1":   Error{Code: BadMove, Text: "a1-b1-c1"},
			"0,2":        Error{Code: BadMove, Text: "0,2"},
		}},
		{game.Nim, "3,5", readings{
			"(0, 2)": "0,2",
			"0,0":    game.ErrNothing,
			"0,16":   game.ErrNoPiece,
			"2,2":    game.ErrOneHeap,
			"2":      Error{Code: BadMove, Text: "2"},
			"0,-1":   Error{Code: BadMove, Text: "0,-1"},
		}},
		{game.Queen, "3,5", readings{"2,2": "2,2", "1,2": game.ErrUneven}},
	} {
		p, err := Parse(c.kind, c.pos)
		if err != nil {
			t.Fatal(err)
		}
		for text, want := range c.moves {
			m, err := ParseMove(p, text)
			check(t, text, m, err, want)
		}
	}
}

func TestSquares(t *testing.T) {
	cases := readings{"a1": "a1", "F6": "f6", "b\u06f3": "b3"}
	for _, text := range []string{"", "a", "a0", "a7", "g1", "1a", "a11", "é"} {
		cases[text] = Error{Code: BadSquare, Text: text}
	}
	for text, want := range cases {
		s, err := ParseSquare(text)
		check(t, text, s, err, want)
	}
}

func TestEveryCodeHasASentence(t *testing.T) {
	for _, code := range Codes() {
		s := (&Error{Code: code}).Error()
		if !strings.Contains(s, " ") || strings.Contains(s, "%!") || unicode.IsUpper(rune(s[0])) {
			t.Errorf("%s says %q, want a sentence in lower case with every field filled in", code, s)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		if _, err := Parse(game.TacTix, "1100/0110/0000/0001"); err != nil {
			b.Fatal(err)
		}
	}
}

func TestRowsMayBeJoinedByBackslashes(t *testing.T) {
	if p, err := Parse(game.TacTix, `110\011`); p.String() != "110/011" {
		t.Errorf("read as %v (error %v), want 110/011", p, err)
	}
}
