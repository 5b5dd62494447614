package data

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// A Fence is a fenced block of "key: value" lines. What they mean is for its
// kind to say, in package web/block.
type Fence struct {
	Kind   string // the word after the opening fence
	Line   int
	Fields []Field
}

// A Field is one line of a fence.
type Field struct {
	Key, Value string
	HTML       HTML // the value, read as a paragraph of Markdown
	Line       int
}

func (l *Lesson) readFence(d document, node *ast.FencedCodeBlock) (*Fence, error) {
	const marker = "```"
	fence := &Fence{Kind: string(node.Language(d.source)), Line: d.line(node.Pos())}
	end := node.Pos() + len(marker)
	for i := range node.Lines().Len() {
		segment := node.Lines().At(i)
		text, line := strings.TrimSpace(string(segment.Value(d.source))), d.line(segment.Start)
		if strings.HasPrefix(text, marker) { // it has run on into the next block
			return nil, ErrorAt(fence.Line, "this block has no end")
		}
		end = segment.Stop
		if text == "" {
			continue
		}
		key, value, _ := strings.Cut(text, ":")
		value = strings.TrimSpace(value)
		if value == "" {
			return nil, ErrorAt(line, `a line of a block is "key: value"`)
		}
		words := parse(value, line)
		l.Claims = append(l.Claims, words.takeClaims(l.Arguments)...)
		fence.Fields = append(fence.Fields, Field{Key: key, Value: value, HTML: words.render(words.root), Line: line})
	}
	if !strings.Contains(string(d.source[end:]), marker) { // Markdown lets the end of the file close it
		return nil, ErrorAt(fence.Line, "this block has no end")
	}
	return fence, nil
}
