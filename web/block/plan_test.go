package block

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func course(l *data.Language) (lessons []*Lesson) {
	for _, text := range l.Lessons {
		lessons = append(lessons, Must(Read(l, text)))
	}
	return lessons
}

func TestABrokenPlanIsRefused(t *testing.T) {
	const sound = "# New\n\nA summary.\n\n" +
		"```screen\nminutes: 35\nuse: rules#row\nask: a\ndo: d\nslip: s\nanswer: no\nargument: lone\n```\n" +
		"```screen\nminutes: 5\nskip: yes\npos: 11\nask: a\ndo: d\nslip: s\nanswer: so\n```\n"
	const sheet = "```sheet\nwords: w\npos: 1\nwrite: w\nanswer: key\n```\n"
	l, lessons := languages[0], course(languages[0])
	Must(ReadPlan(Must(l.ReadLesson("new.md", sound+sheet)), lessons))
	for _, c := range []struct{ old, replacement, want string }{
		{"minutes: 35", "minutes: 36", "the core takes 36 minutes"},
		{"minutes: 35", "minutes: 35\nskip: yes", "2 screens say skip"},
		{"minutes: 5\nskip: yes", "minutes: 0", "0 screens say skip"},
		{sheet, "", "an open task"},
		{"answer: key\n", "", "lacks answer"},
		{"answer: no\n", "", "lacks answer"},
		{"argument: lone", "argument: gone", ":12: no lesson has a paragraph with a link to argument:gone"},
		{"rules#row", "rules#gone", ":7: no lesson has the block"},
		{"```screen", "```gallery\nof: heaps\n```\n```screen", `:5: a plan has no use for the block "gallery"`},
	} {
		text := Must(l.ReadLesson("new.md", strings.Replace(sound+sheet, c.old, c.replacement, 1)))
		if _, err := ReadPlan(text, lessons); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q for %q the error is %v, want %q", c.replacement, c.old, err, c.want)
		}
	}
}

// A borrowed argument must suit a slide too. Only the plain rule, which is quoted, speaks to one pupil.
func TestPersianSlidesSpeakToTheClass(t *testing.T) {
	l := data.Match(languages, "fa")
	lessons := course(l)
	quoted := regexp.MustCompile(`«تقلید کن؛[^»]*»`)
	toOne := regexp.MustCompile(`[\s>](تو|توست|تویی|باش|کن|بردار|بگذار|بده|بکنی|برداری|می.توانی|داری|می.بری)[\s.،؛:<]`)
	for _, text := range l.Plans {
		for i, s := range Must(ReadPlan(text, lessons)).Screens {
			words := quoted.ReplaceAllString(string(" "+s.Ask+" "+s.Do+s.Slip+s.answer+s.argument), "")
			if found := toOne.FindString(words); found != "" {
				t.Errorf("data/%s: screen %d says %q", text.File, i+1, found)
			}
		}
	}
}
