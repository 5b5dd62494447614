package data

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// outline lists all about a lesson that must not depend on its language.
func outline(lesson *Lesson) []string {
	words := []string{"text", "caption", "choice", "reply", "hint", "why",
		"ask", "do", "slip", "answer", "write", "words"}
	items := []string{fmt.Sprint(lesson.Name, lesson.Side, len(lesson.Sections))}
	for _, p := range lesson.Passages {
		if p.Fence == nil {
			continue
		}
		item := p.Fence.Kind
		for _, f := range p.Fence.Fields {
			item += " " + f.Key
			if !slices.Contains(words, f.Key) || f.Key == "answer" && !strings.Contains(lesson.File, "/plans/") {
				item += "=" + f.Value
			}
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
	first := languages[0]
	for _, l := range languages[1:] {
		if len(l.Lessons) != len(first.Lessons) {
			t.Fatalf("%s has %d lessons, %s has %d", l.Code, len(l.Lessons), first.Code, len(first.Lessons))
		}
		originals := slices.Concat(first.Lessons, first.Plans)
		for i, lesson := range slices.Concat(l.Lessons, l.Plans) {
			want := outline(originals[i])
			for j, got := range outline(lesson) {
				if got != want[j] {
					t.Errorf("data/%s has %q where data/%s has %q", lesson.File, got, originals[i].File, want[j])
					break
				}
			}
		}
	}
}

const beginning = "# New\n\nA *summary*.\n\n"

func TestReadingALesson(t *testing.T) {
	const body = "## A `b1`\n\nIt is\n[**lost**](loss:1), see [this](../atlas).\n\n```find\nwhy: [3×4](win:3x4)\n```\n"
	lesson := Must(languages[0].ReadLesson("new.md", beginning+body))
	got := fmt.Sprintln(lesson.Title, lesson.About, lesson.Sections, lesson.Claims,
		lesson.Passages[1].Prose, *lesson.Passages[2].Fence)
	const want = "New A summary. [s1] [{8 lost loss 1} {11 3×4 win 3x4}] " +
		"<p>It is\n<strong>lost</strong>, see <a href=\"../atlas\">this</a>.</p> {find 10 [{why [3×4](win:3x4) <p><bdi dir=\"ltr\">3×4</bdi></p> 11}]}\n"
	if got != want {
		t.Errorf("the lesson is read as\n%s want\n%s", got, want)
	}
}

func TestABrokenLessonNamesItsFileAndLine(t *testing.T) {
	for source, want := range map[string]string{
		"":                                  ":1: a lesson begins with",
		"# New\n\n## No summary":            ":1: a lesson begins with",
		beginning + "```diagram\npos: 11\n": ":5: this block has no end",
		beginning + "```diagram\npos: 11\n\n```game\n```": ":5: this block has no end",
		beginning + "```diagram\n\n11\n```":               `:7: a line of a block is "key: value"`,
		beginning + "> ```diagram\n> pos: 1\n> ```":       ":5: a block cannot stand inside",
	} {
		if _, err := languages[0].ReadLesson("new.md", source); err == nil || !strings.HasPrefix(err.Error(), "new.md"+want) {
			t.Errorf("%q: error %v, want %s", source, err, want)
		}
	}
}
