package main

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/tactix-game/tactix/tablebase"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func runProgram(t *testing.T, input string, args ...string) (status int, output, message string) {
	return runReading(t, strings.NewReader(input), args...)
}

func runReading(t *testing.T, input io.Reader, args ...string) (status int, output, message string) {
	var stdout, stderr strings.Builder
	p := &program{stdin: input, stdout: &stdout, stderr: &stderr}
	status = p.exit(p.run(t.Context(), args))
	return status, stdout.String(), stderr.String()
}

const twoAnswers = "110/010\twins in 2\ta1-b1\n11/11\tloses in 3\ta1\n"

func TestBatchReadsWhatExportWrites(t *testing.T) {
	t.Setenv("TACTIX_DB", File(t, 4))
	for size, want := range map[string]int{"1x1": 2, "1x3": 8, "3x1": 8, "2x2": 16} {
		_, table, _ := runProgram(t, "", "export", "--size", size)
		status, answers, message := runProgram(t, table, "lookup", "--batch", "-")
		if got := strings.Count(answers, "\n"); status != 0 || got != want {
			t.Errorf("%s gives %d lines, status %d and %q, want %d answers", size, got, status, message, want)
		}
	}
}

func TestBatchTables(t *testing.T) {
	t.Setenv("TACTIX_DB", File(t, 4))
	for name, table := range map[string]string{
		"semicolons":           "name;Position\nAli, 7b;110/010\n;11/11",
		"tabs":                 "a\tb\tPOSITION\n\t\"x\"\t110/010\n1\t\t2x2\t\n",
		"quoted":               `"n" , "position"` + "\n" + `"a ""b"", c" , "110,010"` + "\n5\" disk,11/11\n",
		"one column":           "\n position \n110,010\n\"11/11\"\n",
		"empty rows":           "sep=;\n;;\nposition;;\n110/010;;\n;;\n11/11;;\n",
		"line breaks in cell":  "position,note\n\"110\n010\",\"a\n\nb\"\n11/11,\n",
		"a name on two lines":  "name,position\n\"Ali\nB\",110/010\nC,11/11\n",
		"joined files":         "\ufeffposition,a\n110/010,1\n\ufeffa;position\n1;11/11\n\x1a",
		"no header":            "xx./.x.,win,2\nSara;11/11\n",
		"a numbered list":      "1. 110/010\n2) 11/11\n",
		"a cell like a header": "position,note\n110/010,position\n11/11,\n",
		"links from a chat":    "(http://a.b/en/lookup?pos=110;010).\nhttp://a.b/fa/lookup?pos=11/11%D8%8C\n",
		"a plural header":      "name,Positions\nA,110/010\nB,11/11\n",
		"a Persian header":     "نام,وضعیت\nسارا,110/010\nعلی,11/11\n",
		"ditto marks last":     "position,note\n110/010,\"\n11/11,\"\n",
		"ditto marks first":    "class;position;note\n\";110/010;a\n\";11/11; \"\n",
		"names in a code page": "\xd3\xc7\xd1\xc7,110/010\n\xe3\x98,11/11\n",
		"and under a header":   "\xe4\xc7\xe3,position\n\xd3\xc7\xd1\xc7,110/010\n\xe3\x98,11/11\n",
		"an eleventh item":     "10- 110/010\n11- 11-11\n",
		"lines in one column":  "position\n\"110\n010\"\n\"\n11\n11\"\n",
		"and a spare comma":    "position\n\"110\n010\",\n11/11,\n",
		"lines in a list":      "\"110\n010\"\n\"11\r\n11\n\"\n",
		"lines beside a name":  "Ali,\"110\n010\"\n\"Sara\nB\"\t\"1,1\n1,1\"\n",
		"squares in cells":     "1,1,0/0,1,0\n\"1,1\",\"1,1\"\n",
		"PowerShell":           "\npositions\n---------\n110/010\n11/11\n",
		"an underlined table":  "name\tposition\n---\t---\nA\t110/010\nB\t11/11\n",
		"our own answers":      twoAnswers,
	} {
		status, answers, _ := runProgram(t, table, "lookup", "--batch", "-")
		if status != 0 || answers != twoAnswers {
			t.Errorf("%s: status %d and\n%s\nwant 0 and\n%s", name, status, answers, twoAnswers)
		}
	}
}

func TestBatchDoesNotGuessAtARow(t *testing.T) {
	t.Setenv("TACTIX_DB", File(t, 4))
	for table, want := range map[string]string{
		"position,name\r\n3,4,5,Ali":       "line 2: the row has 4 cells and the header 2",
		"position,name\r3,\"Ali\r4,b":      "line 2: a quote is never closed",
		"name,position\n\nAli":             "line 3: ",
		"/en/lookup?game=nim&pos=3,4,five": "line 1: heap 3",
		"3,four,5":                         "line 1: heap 2",
		"1;3,5":                            "line 1: this row may be one position or several cells",
		"1\t3,5":                           "line 1: this row may be one position or several cells",
		"1,3 5":                            "line 1: this row may be one position or several cells",
		`1,"3,5"`:                          "line 1: this row may be one position or several cells",
		"1,\"3\n5\"":                       "line 1: this row may be one position or several cells",
		"1.\n3,5":                          "line 1: this may be a list's number",
		"position\n5-Mar":                  `line 2: "5-Mar" is a date`,
		`"3,4",or else,"5,6"`:              "line 1: ",
	} {
		status, answers, _ := runProgram(t, table, "lookup", "--game", "nim", "--batch", "-")
		if status != 2 || !strings.HasPrefix(answers, "error\t"+want) {
			t.Errorf("%q gives status %d and %q, want 2 and the error %q", table, status, answers, want)
		}
	}
}

func TestBatchNamesTheLineThatItCannotRead(t *testing.T) {
	t.Setenv("TACTIX_DB", File(t, 4))
	for table, want := range map[string]string{
		"110,011 hard":                         "line 1: ",
		"xxx,\xb7xx":                           "save the file as UTF-8",
		"name,board\nA,11/11":                  `name the column of positions "position"`,
		"name,position\nA,\"\nB,11/11\nC,\"":   "line 4: no position",
		"position\n\"110":                      "line 2: a quote is never closed",
		"\"110":                                "line 1: a quote is never closed",
		"Ali,1/1,\"hard\nSara,11/11,5\"":       "line 1: a quote is never closed\n11/11\t",
		"11,\"11,01\"":                         "one position or several cells",
		"1.\n11/11":                            "line 1: this may be a list's number",
		"Ali,10-Nov":                           `line 1: "10-Nov" is a date`,
		"position\n1.10111E+15":                "format the column as Text",
		"11/11\n\"":                            "line 2: no position",
		"position,note\n1/1,\"hard\n11/11,5\"": "line 2: a quote is never closed\n11/11\t",
	} {
		status, answers, _ := runProgram(t, table, "lookup", "--batch", "-")
		if status != 2 || !strings.Contains(answers, want) {
			t.Errorf("%q gives status %d and %q, want 2 and %q", table, status, answers, want)
		}
	}
}

func TestAPlainListNeedsNoHeader(t *testing.T) {
	t.Setenv("TACTIX_DB", File(t, 4))
	const list = "1,3,5\n1;3;5\n1\t3\t5\n1, 3, 5\n(1,3,5)\n\"1\",\"3\",\"5\"\n\"1,3,5\"\n1 3 5;;\n"
	status, answers, _ := runProgram(t, list, "lookup", "--game", "nim", "--batch", "-")
	if status != 0 || strings.Count(answers, "1,3,5\t") != strings.Count(list, "\n") {
		t.Errorf("status %d and\n%s\nwant 0, and 1,3,5 on each line", status, answers)
	}
}

func TestAListsNumberIsNoHeap(t *testing.T) {
	t.Setenv("TACTIX_DB", File(t, 4))
	_, listed, _ := runProgram(t, "1. 3 5\n2. 4,4", "lookup", "--game", "nim", "--batch", "-")
	_, plain, _ := runProgram(t, "3,5\n4,4", "lookup", "--game", "nim", "--batch", "-")
	if listed != plain {
		t.Errorf("the list gives\n%s\nwant\n%s", listed, plain)
	}
}

func TestAnOutcomeWithNoCountSaysSo(t *testing.T) {
	got := countedOutcome(tablebase.Value{MovesLeft: tablebase.Unknown})
	if want := "loses (moves are not counted on a board this large)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAStrayQuoteSwallowsNoRow(t *testing.T) {
	t.Setenv("TACTIX_DB", File(t, 4))
	const table = "name,position,note\nA,110/011,\"hard\nB,110/010,ok\nC,11,\"easy\nD,11/11,ok\n"
	status, answers, _ := runProgram(t, table, "lookup", "--batch", "-")
	b, d, _ := strings.Cut(twoAnswers, "\n")
	if want := "error\tline 2: a quote is never closed\n" + b + "\nerror\tline 4: a quote is never closed\n" + d; status != 2 ||
		answers != want {
		t.Errorf("status %d and\n%s\nwant 2 and\n%s", status, answers, want)
	}
}

func TestBatchEncodingsAndLineEnds(t *testing.T) {
	t.Setenv("TACTIX_DB", File(t, 4))
	for name, e := range map[string]encoding.Encoding{
		"UTF-8":            unicode.UTF8,
		"UTF-8, marked":    unicode.UTF8BOM,
		"UTF-16LE, marked": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE, marked": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		for _, text := range []string{"xx·/·x·\n\n11،11\n", "نام,position\nسارا,xx·/·x·\n,11/11"} {
			for _, end := range []string{"\n", "\r\n", "\r", "\f", "\u2028"} {
				file := Must(e.NewEncoder().String(strings.ReplaceAll(text, "\n", end)))
				for _, input := range []io.Reader{strings.NewReader(file), iotest.OneByteReader(strings.NewReader(file))} {
					status, answers, _ := runReading(t, input, "lookup", "--batch", "-")
					if status != 0 || answers != twoAnswers {
						t.Errorf("%q in %s with %q: status %d and\n%s\nwant 0 and\n%s", text, name, end, status, answers, twoAnswers)
					}
				}
			}
		}
	}
}
