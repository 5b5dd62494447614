package block

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/part"
)

// fields hands out the lines of a fence by their keys. It keeps the first
// mistake, so that a kind reads all its keys without checking each. A line that
// nobody asks for is a mistake too.
type fields struct {
	lesson *Lesson
	line   int          // of the fence, or of the group's first field
	unread []data.Field // in the order of the file
	groups []*fields
	err    error
}

func newFields(lesson *Lesson, fence *data.Fence) *fields {
	return &fields{lesson: lesson, line: fence.Line, unread: slices.Clone(fence.Fields)}
}

// check notes a mistake on a line, if err is one.
func (f *fields) check(line int, err error) {
	if err != nil && f.err == nil {
		f.err = data.ErrorAt(line, "%w", err)
	}
}

// finish returns the first mistake.
func (f *fields) finish() error {
	if len(f.unread) > 0 {
		f.check(f.unread[0].Line, fmt.Errorf("this block has no use for %s here", f.unread[0].Key))
	}
	for _, group := range f.groups {
		f.err = cmp.Or(f.err, group.finish())
	}
	return f.err
}

// need checks that the block has these keys.
func (f *fields) need(keys ...string) {
	for _, key := range keys {
		if f.index(key) < 0 {
			f.check(f.line, fmt.Errorf("this block lacks %s", key))
		}
	}
}

// one takes the first line with a key. If there is none, its value is empty.
func (f *fields) one(key string) data.Field {
	i := f.index(key)
	if i < 0 {
		return data.Field{Line: f.line}
	}
	field := f.unread[i]
	f.unread = slices.Delete(f.unread, i, i+1)
	return field
}

// all takes every line with a key.
func (f *fields) all(key string) (found []data.Field) {
	for field := f.one(key); field.Value != ""; field = f.one(key) {
		found = append(found, field)
	}
	return found
}

// paragraphs takes every line with a key as one text.
func (f *fields) paragraphs(key string) (text data.HTML) {
	for _, field := range f.all(key) {
		text += field.HTML
	}
	return text
}

// split takes the lines from the first with a key on, as a group for each such line.
func (f *fields) split(key string) []*fields {
	f.need(key)
	var before []data.Field
	for _, field := range f.unread {
		if field.Key == key {
			f.groups = append(f.groups, &fields{lesson: f.lesson, line: field.Line})
		}
		if len(f.groups) == 0 {
			before = append(before, field)
			continue
		}
		group := f.groups[len(f.groups)-1]
		group.unread = append(group.unread, field)
	}
	f.unread = before
	return f.groups
}

// word takes a value that is one of a few words. The first is the default.
func word[T ~string](f *fields, key string, words ...T) T {
	field := f.one(key)
	value := cmp.Or(T(field.Value), words[0])
	if !slices.Contains(words, value) {
		f.check(field.Line, fmt.Errorf("%q is not one of %q", value, words))
	}
	return value
}

func (f *fields) rule(kind game.Kind) game.Rule {
	field := f.one("rule")
	rule, err := game.ParseRule(cmp.Or(field.Value, kind.DefaultRule().String()))
	f.check(field.Line, err)
	return rule
}

func (f *fields) gameAndRule() (game.Kind, game.Rule) {
	field := f.one("game")
	kind, err := game.ParseKind(cmp.Or(field.Value, game.TacTix.String()))
	f.check(field.Line, err)
	return kind, f.rule(kind)
}

// position takes the key pos, which is needed.
func (f *fields) position(kind game.Kind) game.Position {
	f.need("pos")
	field := f.one("pos")
	p, err := notation.Parse(kind, field.Value)
	f.check(field.Line, err)
	f.lesson.Picture = cmp.Or(f.lesson.Picture, p)
	return p
}

// start is position for the block with that id, which is a game that the take-home file must play too.
func (f *fields) start(kind game.Kind, id string) game.Position {
	line := f.lineOf("pos")
	p := f.position(kind)
	if !part.ScriptCanPlay(p) {
		f.check(line, fmt.Errorf("the block %q has a board larger than 4×4, which the take-home file cannot play", id))
	}
	return p
}

func (f *fields) lineOf(key string) int {
	if i := f.index(key); i >= 0 {
		return f.unread[i].Line
	}
	return f.line
}

func (f *fields) index(key string) int {
	return slices.IndexFunc(f.unread, func(field data.Field) bool { return field.Key == key })
}

var (
	blockID     = regexp.MustCompile(`^[a-z][a-z-]*$`) // no digits: headings have those
	reservedIDs = []string{"main", "live", "languages", "notice", "collection", "medal", "go-on"}
)

// id takes the id of a block that has a state, by which an address names it.
func (f *fields) id() string {
	f.need("id")
	field := f.one("id")
	if !blockID.MatchString(field.Value) || slices.Contains(reservedIDs, field.Value) {
		f.check(field.Line, fmt.Errorf("an id is small letters and dashes, and none of %s", strings.Join(reservedIDs, ", ")))
	}
	if f.lesson.WithID(field.Value) != nil {
		f.check(field.Line, fmt.Errorf("the id %q is taken", field.Value))
	}
	f.lesson.ids[len(f.lesson.blocks)] = field.Value
	return field.Value
}

// task takes the keys that every exercise has, and gives it the next number.
func (f *fields) task() templates.Task {
	f.need("why")
	t := templates.Task{ID: f.id(), Text: f.paragraphs("text"), Why: f.paragraphs("why")}
	for _, hint := range f.all("hint") {
		t.Hints = append(t.Hints, hint.HTML)
	}
	f.all("proves") // the collection reads these, from every lesson
	t.Tick = tick(f.lesson.Name, t.ID)
	f.lesson.Ticks = append(f.lesson.Ticks, t.Tick)
	t.Title = f.lesson.language.S("exercise.title", len(f.lesson.Ticks))
	return t
}

// coach takes the key by which a game or an exercise asks for the coach.
func (f *fields) coach() templates.Coach {
	return word(f, "coach", "", templates.CoachAlways, templates.CoachQuiet)
}

// tick names an exercise in the pupil's record. If it changes, script/game/migration.js must say so.
func tick(lesson, id string) string { return lesson + "/" + id }

func (f *fields) needHints(t templates.Task) {
	if len(t.Hints) == 0 {
		f.check(f.line, errors.New("this block lacks hint"))
	}
}
