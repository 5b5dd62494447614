package data

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// A Lesson is one Markdown file. README.md says how to write one.
type Lesson struct {
	Name      string // in addresses: the file's, without its number
	Side      bool   // it is off the main path
	Number    int    // from 1, in the order of the files' numbers; the side paths have their own
	Title     string
	Summary   HTML     // the first paragraph
	About     string   // the same as plain text
	Sections  []string // their ids, which are numbers, so that a link works in every language
	Passages  []Passage
	Claims    []Claim
	Arguments map[string]HTML // the paragraphs that plans may use, by their names
	File      string
}

// A Passage is a stretch of a lesson: prose, or else one fenced block.
type Passage struct {
	Prose HTML
	Fence *Fence
}

// Wait is the kind of block that a line of dashes stands for: the end of a step.
const Wait = "wait"

// ErrorAt returns a mistake in a lesson's file, to follow the file's name and a colon.
func ErrorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%d: %w", line, fmt.Errorf(format, args...))
}

var lessonFile = regexp.MustCompile(`/(side-)?(\d+)-([a-z][a-z-]*)\.md$`)

func (l *Language) loadLessons(files fs.FS) (err error) {
	paths, _ := fs.Glob(files, l.Code+"/lessons/*.md") // the pattern is sound
	for _, path := range paths {
		name := lessonFile.FindStringSubmatch(path)
		if name == nil {
			return fmt.Errorf("%s: a lesson's name is like 1-rules.md, or side-1-chess.md", path)
		}
		lesson, err := l.loadLesson(files, path)
		if err != nil {
			return err
		}
		lesson.Side, lesson.Name = name[1] != "", name[3]
		lesson.Number, _ = strconv.Atoi(name[2]) // digits
		l.Lessons = append(l.Lessons, lesson)
	}
	slices.SortStableFunc(l.Lessons, func(a, b *Lesson) int { return a.Number - b.Number })
	main, side := l.Path(false), l.Path(true)
	for _, path := range [][]*Lesson{main, side} {
		for i, lesson := range path {
			lesson.Number = i + 1
		}
	}
	l.Lessons = slices.Concat(main, side)
	for _, name := range PlanNames {
		plan, err := l.loadLesson(files, l.Code+"/plans/"+name+".md")
		if err != nil {
			return err
		}
		plan.Name, l.Plans = name, append(l.Plans, plan)
	}
	l.Teachers, err = l.loadLesson(files, l.Code+"/pages/teachers.md")
	return err
}

// Path returns the lessons of the main path, or those beside it.
func (l *Language) Path(side bool) []*Lesson {
	return slices.DeleteFunc(slices.Clone(l.Lessons), func(lesson *Lesson) bool { return lesson.Side != side })
}

func (l *Language) loadLesson(files fs.FS, path string) (*Lesson, error) {
	source, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, err
	}
	return l.ReadLesson(path, string(source))
}

// ReadLesson reads the text of a file. An error names the file and the line.
func (l *Language) ReadLesson(file, source string) (*Lesson, error) {
	lesson := &Lesson{File: file, Arguments: map[string]HTML{}}
	source = strings.ReplaceAll(strings.TrimPrefix(source, "\ufeff"), "\r\n", "\n")
	if err := lesson.read(parse(source, 1), l.Dir); err != nil {
		return nil, fmt.Errorf("%s:%w", file, err)
	}
	return lesson, nil
}

func (l *Lesson) read(d document, dir string) error {
	l.Claims = d.takeClaims(l.Arguments)
	title := d.root.FirstChild()
	if !isHeading(title, 1) || title.NextSibling() == nil || !ast.IsParagraph(title.NextSibling()) {
		return ErrorAt(1, `a lesson begins with "# Title", and a paragraph that sums it up`)
	}
	summary := title.NextSibling()
	l.Title, l.Summary = plain(d.renderChildren(title), dir), d.renderChildren(summary)
	l.About = plain(l.Summary, dir)

	for node := summary.NextSibling(); node != nil; node = node.NextSibling() {
		if fenced, ok := node.(*ast.FencedCodeBlock); ok {
			fence, err := l.readFence(d, fenced)
			if err != nil {
				return err
			}
			l.Passages = append(l.Passages, Passage{Fence: fence})
			continue
		}
		if node.Kind() == ast.KindThematicBreak {
			l.Passages = append(l.Passages, Passage{Fence: &Fence{Kind: Wait, Line: d.line(node.Pos())}})
			continue
		}
		if nested := descendants[*ast.FencedCodeBlock](node); len(nested) > 0 {
			return ErrorAt(d.line(nested[0].Pos()), "a block cannot stand inside a list or a quotation")
		}
		if isHeading(node, 2) {
			section := "s" + strconv.Itoa(len(l.Sections)+1)
			if id, ok := node.AttributeString("id"); ok { // the one that it had before the lesson changed
				section = fmt.Sprintf("%s", id)
			}
			node.SetAttributeString("id", section)
			l.Sections = append(l.Sections, section)
		}
		l.Passages = append(l.Passages, Passage{Prose: d.render(node)})
	}
	return nil
}

func isHeading(node ast.Node, level int) bool {
	heading, ok := node.(*ast.Heading)
	return ok && heading.Level == level
}
