package data

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Lesson is one Markdown file. README.md says how to write one.
type Lesson struct {
	Name     string // in addresses: the file's, without its number
	Number   int    // from 1, in the order of the files' numbers
	Title    string
	Summary  HTML   // the first paragraph
	About    string // the same as plain text
	Sections []HTML // the headings; the first has the id "s1"
	Blocks   []*Block
	Claims   []Claim
	File     string
}

// A Claim is a verdict or a count that a lesson states in its own words. It is
// written as a link, [Text](Kind:Subject), and the tests hold it against the tablebase.
type Claim struct {
	Line                int
	Text, Kind, Subject string
}

var (
	lessonFile = regexp.MustCompile(`/(\d+)-([a-z][a-z-]*)\.md$`)
	claim      = regexp.MustCompile(`\[([^\]]+)\]\(([a-z-]+):([^/)][^)]*)\)`)
)

// Lesson returns the lesson with that name, or nil.
func (l *Language) Lesson(name string) *Lesson {
	if i := slices.IndexFunc(l.Lessons, func(lesson *Lesson) bool { return lesson.Name == name }); i >= 0 {
		return l.Lessons[i]
	}
	return nil
}

// Exercises returns the blocks that a pupil can finish.
func (l *Lesson) Exercises() []*Block {
	return slices.DeleteFunc(slices.Clone(l.Blocks), func(b *Block) bool { return b.Number == 0 })
}

func (l *Language) loadLessons(files fs.FS) (err error) {
	paths, _ := fs.Glob(files, l.Code+"/lessons/*.md") // the pattern is sound
	for _, path := range paths {
		name := lessonFile.FindStringSubmatch(path)
		if name == nil {
			return fmt.Errorf("%s: a lesson's name is like 1-rules.md", path)
		}
		lesson, err := l.readLesson(files, path)
		if err != nil {
			return err
		}
		lesson.Name = name[2]
		lesson.Number, _ = strconv.Atoi(name[1]) // digits
		l.Lessons = append(l.Lessons, lesson)
	}
	slices.SortStableFunc(l.Lessons, func(a, b *Lesson) int { return a.Number - b.Number })
	for i, lesson := range l.Lessons {
		lesson.Number = i + 1
	}
	l.Teachers, err = l.readLesson(files, l.Code+"/pages/teachers.md")
	return err
}

func (l *Language) readLesson(files fs.FS, path string) (*Lesson, error) {
	source, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, err
	}
	lesson := &Lesson{File: path}
	lines := strings.Split(strings.ReplaceAll(strings.TrimPrefix(string(source), "\ufeff"), "\r\n", "\n"), "\n")
	if len(lines) < 3 || !strings.HasPrefix(lines[0], "# ") || lines[2] == "" {
		return nil, fmt.Errorf("%s:1: a lesson begins with \"# Title\", a blank line, and a summary on one line", path)
	}
	for i, line := range lines {
		for _, c := range claim.FindAllStringSubmatch(line, -1) {
			lesson.Claims = append(lesson.Claims, Claim{i + 1, c[1], c[2], c[3]})
		}
		lines[i] = claim.ReplaceAllString(line, "$1")
	}
	lesson.Title, lesson.Summary = l.plain(inline(lines[0][2:])), inline(lines[2])
	lesson.About = l.plain(lesson.Summary)
	if line, err := lesson.readBody(lines, 3); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	return lesson, nil
}

// readBody splits the lines from the index start on into prose and fenced blocks.
func (l *Lesson) readBody(lines []string, start int) (badLine int, err error) {
	const fence = "```"
	isFence := func(line string) bool { return strings.HasPrefix(line, fence) }
	for start < len(lines) {
		open := start + slices.IndexFunc(append(lines[start:len(lines):len(lines)], fence), isFence)
		l.addProse(lines[start:open])
		if open == len(lines) {
			break
		}
		length := slices.IndexFunc(lines[open+1:], isFence)
		if length < 0 || strings.TrimSpace(lines[open+1+length]) != fence {
			return open + 1, errors.New("this block has no end")
		}
		block := &Block{Kind: Kind(strings.TrimSpace(lines[open][len(fence):])), Line: open + 1}
		if line, err := block.read(lines[open+1:][:length]); err != nil {
			return line, err
		}
		if block.ID != "" && l.Block(block.ID) != nil {
			return block.Line, fmt.Errorf("the id %q is taken", block.ID)
		}
		if block.Kind.isExercise() {
			block.Number = len(l.Exercises()) + 1
		}
		l.Blocks, start = append(l.Blocks, block), open+length+2
	}
	return 0, nil
}

// Block returns the game or exercise with that id, or nil.
func (l *Lesson) Block(id string) *Block {
	if i := slices.IndexFunc(l.Blocks, func(b *Block) bool { return b.ID == id }); i >= 0 && id != "" {
		return l.Blocks[i]
	}
	return nil
}

var heading = regexp.MustCompile(`<h2>(.*)</h2>`)

func (l *Lesson) addProse(lines []string) {
	// Headings are numbered, so that a link to one works in every language.
	text := heading.ReplaceAllStringFunc(string(render(strings.Join(lines, "\n"))), func(h2 string) string {
		title := heading.FindStringSubmatch(h2)[1]
		l.Sections = append(l.Sections, HTML(title))
		return fmt.Sprintf(`<h2 id="s%d">%s</h2>`, len(l.Sections), title)
	})
	if text != "" {
		l.Blocks = append(l.Blocks, &Block{Kind: Prose, Text: HTML(text)})
	}
}
