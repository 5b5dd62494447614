package data

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// outline lists all about a lesson that must not depend on its language.
func outline(lesson *Lesson) []string {
	items := []string{fmt.Sprint(lesson.Name, len(lesson.Sections))}
	for _, b := range lesson.Blocks {
		item := fmt.Sprint(b.Kind, " ", b.ID, b.Game, b.Answer, len(b.Hints), len(b.Choices))
		for _, f := range b.Figures {
			item += fmt.Sprint(f.Position, f.Marked, f.Show)
		}
		items = append(items, item)
	}
	var claims []string
	for _, c := range lesson.Claims {
		claims = append(claims, c.Kind+":"+c.Subject)
	}
	slices.Sort(claims)
	return append(append(items, claims...), "the end")
}

func TestLanguagesHaveTheSameLessons(t *testing.T) {
	first, exercises := languages[0], 0
	for _, l := range languages[1:] {
		if len(l.Lessons) != len(first.Lessons) {
			t.Fatalf("%s has %d lessons, %s has %d", l.Code, len(l.Lessons), first.Code, len(first.Lessons))
		}
		for i, lesson := range l.Lessons {
			exercises += len(lesson.Exercises())
			want := outline(first.Lessons[i])
			for j, got := range outline(lesson) {
				if got != want[j] {
					t.Errorf("data/%s has %q where data/%s has %q", lesson.File, got, first.Lessons[i].File, want[j])
					break
				}
			}
		}
	}
	if exercises < 30 {
		t.Errorf("only %d exercises", exercises)
	}
}

func TestABrokenBlockNamesItsFileAndLine(t *testing.T) {
	const game = "```game\nid: a\npos: 11\n```\n"
	for body, want := range map[string]string{
		"```chess\n```":                         `:5: there is no kind of block called "chess"`,
		"```diagram\npos: 11\n":                 ":5: this block has no end",
		"```diagram\npos: 11\n\n" + game:        ":5: this block has no end",
		"```diagram\n\npos: 12\n```":            `:7: "2" in row 1`,
		"```diagram\npos: 11\nmark: 1\n```":     ":7: a mark is a position of the same shape",
		"```diagram\nshow: legal\n```":          ":6: show comes after its pos",
		"```diagram\npos: 11\nhint: no\n```":    ":7: a line of this block",
		"```diagram\npos: 11\ngame: nim\n```":   ":7: game comes before",
		"```find\nid: a\npos: 11\n```":          ":5: this block lacks answer, hint, why",
		"```guess\ntext: a\nchoice: b\n```":     ":5: this block lacks reply",
		"```game\nid: a\nopponent: wizard\n```": `:7: "wizard" is not one of`,
		"```game\nid: main\npos: 11\n```":       ":6: an id is",
		"```tree\npos: 4x4\n```":                ":5: a tree",
		game + game:                             `:9: the id "a" is taken`,
	} {
		files := fstest.MapFS{"en/lessons/1-new.md": {Data: []byte("# New\n\nA summary.\n\n" + body)}}
		if err := (&Language{Code: "en"}).loadLessons(files); err == nil || !strings.HasPrefix(err.Error(), "en/lessons/1-new.md"+want) {
			t.Errorf("%q: %v, want %s", body, err, want)
		}
	}
}
