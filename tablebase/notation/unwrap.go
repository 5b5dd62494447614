package notation

import (
	"regexp"
	"strings"
)

var (
	innermost = regexp.MustCompile(`[[({]([^][(){}]*)[])}]`)
	// listFrame is what is left of one list when its inner lists are taken out.
	listFrame = regexp.MustCompile(`^[\s"]*[[({]?[\s,;/"]*[])}]?[\s,;"]*$`)
	// quotedRow is the joint in "1,1","0,1", which bare commas would hide.
	quotedRow = regexp.MustCompile(`([^\s,;"][\t ,;]+[^\s,;"]+)"[\t ,;]+"`)
)

// unwrap takes off brackets and quotes. Where they were all that kept the rows
// apart, as in [[1,1],[0,1]], it leaves slashes. Brackets that make no single
// list stay, for the reader to refuse in their place.
func unwrap(lines []string) []string {
	text := strings.Join(lines, "\n")
	if listFrame.MatchString(innermost.ReplaceAllString(text, "")) {
		var rows []string
		for _, list := range innermost.FindAllStringSubmatch(text, -1) {
			rows = append(rows, list[1])
		}
		text = strings.Join(rows, "/")
		if len(rows) > 1 {
			text = strings.ReplaceAll(text, "\n", " ")
		}
	}
	text = quotedRow.ReplaceAllString(text, "$1/")
	return strings.Split(strings.ReplaceAll(text, `"`, ""), "\n")
}
