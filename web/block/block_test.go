package block

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

var languages = Must(data.Load(data.Files))

func readBody(body string) (*Lesson, error) {
	return Read(languages[0], Must(languages[0].ReadLesson("new.md", "# New\n\nA summary.\n\n"+body)))
}

func TestABrokenBlockNamesItsFileAndLine(t *testing.T) {
	const game = "```game\nid: a\npos: 11\n```\n"
	for body, want := range map[string]string{
		"```chess\n```":                                                       `:5: there is no kind of block called "chess"`,
		"```\npos: 11\n```":                                                   `:5: there is no kind of block called ""`,
		"```diagram\n\npos: 12\n```":                                          `:7: "2" in row 1`,
		"```diagram\npos: 11\nmark: 1\n```":                                   ":7: a mark is a position of the same shape",
		"```diagram\nshow: legal\npos: 11\n```":                               ":6: this block has no use for show here",
		"```diagram\npos: 11\nhint: no\n```":                                  ":7: this block has no use for hint here",
		"```diagram\npos: 11\ngame: nim\n```":                                 ":7: this block has no use for game here",
		"```diagram\npos: 11\nshow: bundles\n```":                             ":6: only heaps have bundles",
		"```gallery\nof: pictures\nonly: swan duck\n```":                      `:7: there is no picture called "duck"`,
		"```gallery\nof: traps\nonly: swan\n```":                              ":7: this block has no use for only here",
		"```diagram\npos: 11\nshow: picture\n```":                             ":6: this board is none of the pictures",
		"```boards\nrule: normal\npos: 1\n```":                                ":7: this block has no use for pos here",
		"```find\nid: a\npos: 11\n```":                                        ":5: this block lacks why",
		"```guess\ntext: a\nchoice: b\n```":                                   ":7: this block lacks reply",
		"```game\nid: a\npos: 11\nopponent: wizard\n```":                      `:8: "wizard" is not one of`,
		"```game\nid: main\npos: 11\n```":                                     ":6: an id is",
		"Words.\n\n---":                                                       ":7: a step ends right after",
		"```tree\npos: 4x4\nid: a\nhint: h\nwhy: w\n```":                      ":5: a tree",
		"```game\nid: wide\npos: 11111\n```":                                  `:7: the block "wide" has a board larger than 4×4`,
		"```find\nid: tall\npos: 1/0/0/0/0\nanswer: a1\nhint: h\nwhy: w\n```": `:7: the block "tall" has a board larger than 4×4`,
		game + game: `:10: the id "a" is taken`,
	} {
		if _, err := readBody(body); err == nil || !strings.HasPrefix(err.Error(), "data/new.md"+want) {
			t.Errorf("%q: error %v, want %s", body, err, want)
		}
	}
}

// wrongAnswers returns the ids of the exercises that argue for an answer which loses.
func wrongAnswers(v *tablebase.View, lesson *Lesson) (ids []string) {
	for _, e := range lesson.Exercises {
		q, ok := e.(question)
		if !ok {
			continue
		}
		key := Must(q.Key(v))
		right := slices.ContainsFunc(key.Winning(), func(m tablebase.Move) bool { return m.String() == q.answer })
		if q.Question == study.Side {
			right = q.answer == map[bool]string{true: "first", false: "second"}[key.Win]
		}
		if !right {
			ids = append(ids, q.task.ID)
		}
	}
	return ids
}

func TestThePictureShowsTheMoveThatIsExplained(t *testing.T) {
	firstMove := regexp.MustCompile(`move=([^&)]*)`)
	for _, text := range languages[0].Lessons {
		lesson := Must(Read(languages[0], text))
		for i, b := range lesson.blocks {
			q, ok := b.(question)
			if !ok {
				continue
			}
			why := newFields(lesson, text.Passages[i].Fence).one("why").Value
			if m := firstMove.FindStringSubmatch(why); m != nil && m[1] != q.explained.String() {
				t.Errorf("data/%s: %s explains %s, and pictures %q", text.File, q.task.ID, m[1], q.explained)
			}
		}
	}
}

func TestAnExerciseExplainsTheMoveThatTheCoachNames(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for _, l := range languages {
			for _, text := range l.Lessons {
				for _, b := range Must(Read(l, text)).blocks {
					q, ok := b.(question)
					if !ok || q.explained == (game.Move{}) {
						continue
					}
					if named := Must(reason.Explain(v, Must(q.Key(v)).Ranking)).Move; named != q.explained {
						t.Errorf("data/%s: %s explains %v, and the coach names %v", text.File, q.task.ID, q.explained, named)
					}
				}
			}
		}
	})
}

func TestTheLessonsAnswersAreRight(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for _, l := range languages {
			exercises := 0
			for _, text := range l.Lessons {
				lesson := Must(Read(l, text))
				exercises += len(lesson.Exercises)
				if ids := wrongAnswers(v, lesson); ids != nil {
					t.Errorf("data/%s: the tablebase disagrees with the answer of %v", text.File, ids)
				}
			}
			if exercises < 30 {
				t.Errorf("%s has only %d exercises", l.Code, exercises)
			}
		}

		const rest = "\npos: 111\nhint: h\nwhy: w\n```\n"
		wrong := Must(readBody("```side\nid: a\nanswer: second" + rest + "```find\nid: b\nanswer: a1" + rest))
		if ids := wrongAnswers(v, wrong); len(ids) != 2 {
			t.Errorf("of two wrong answers, only %v are caught", ids)
		}
	})
}
