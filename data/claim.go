package data

import (
	"regexp"

	"github.com/yuin/goldmark/ast"
)

// A Claim is a verdict or a count that a lesson states in its own words. It is
// written as a link, [Text](Kind:Subject), and the tests hold it against the tablebase.
type Claim struct {
	Line                int
	Text, Kind, Subject string
}

var claimTarget = regexp.MustCompile(`^([a-z-]+):([^/].*)$`) // not https://

// takeClaims returns the claims, and leaves only their text in the document.
// A link to word:NAME is no claim: it names the paragraph that explains a word of the glossary.
// Nor is one to argument:NAME, which names a paragraph for the plans to use.
func (d document) takeClaims(arguments map[string]HTML) (claims []Claim) {
	named := map[string]ast.Node{}
	for _, link := range descendants[*ast.Link](d.root) {
		target := claimTarget.FindStringSubmatch(string(link.Destination))
		if target == nil {
			continue
		}
		parent, text := link.Parent(), plain(d.renderChildren(link), "ltr")
		switch target[1] {
		case "word":
			parent.SetAttributeString("id", "word-"+target[2])
		case "argument":
			named[target[2]] = parent
		default:
			claims = append(claims, Claim{Line: d.line(link.Pos()), Text: text, Kind: target[1], Subject: target[2]})
		}
		for link.HasChildren() {
			parent.InsertBefore(parent, link, link.FirstChild())
		}
		parent.RemoveChild(parent, link)
	}
	for name, paragraph := range named {
		arguments[name] = "<p>" + d.renderChildren(paragraph) + "</p>" // without its id
	}
	return claims
}
