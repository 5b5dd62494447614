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
func (d document) takeClaims() (claims []Claim) {
	for _, link := range descendants[*ast.Link](d.root) {
		target := claimTarget.FindStringSubmatch(string(link.Destination))
		if target == nil {
			continue
		}
		claims = append(
			claims,
			Claim{Line: d.line(link.Pos()), Text: plain(d.renderChildren(link), "ltr"), Kind: target[1], Subject: target[2]},
		)
		parent := link.Parent()
		for link.HasChildren() {
			parent.InsertBefore(parent, link, link.FirstChild())
		}
		parent.RemoveChild(parent, link)
	}
	return claims
}
