package takehome

import (
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/page"
)

// chapters returns the pages that stand in the file as plain markup, in their order there.
func chapters(ed *page.Edition) []string {
	names := []string{"lessons"}
	for _, lesson := range ed.Lessons {
		names = append(names, "lessons/"+lesson.Name)
	}
	names = append(names, "card", "teachers")
	for _, plan := range ed.Plans {
		if plan.Name != "proof" { // its sheets would double the book
			names = append(names, "pack?plan="+plan.Name)
		}
	}
	return names
}

// toChapter moves a page's markup into the book. There each id begins with the page's name, so that it
// is unique, and is just what a link names. script/ui/file/book.js takes that off again. A key's fold is shut.
func (p *loosePage) toChapter(name string) templates.Chapter {
	markup := strings.ReplaceAll(p.HTML, ` id="`, ` id="/`+name+`~`)
	markup = strings.Replace(markup, `class="for-teacher" open=""`, `class="for-teacher"`, 1)
	p.HTML = ""
	return templates.Chapter{Name: name, HTML: data.HTML(markup)}
}

// addLeaves puts the other items of each series into a fold apiece, since with no script its links lead nowhere.
// They stand in a noscript element, which to a browser with a script is mere text.
func (b *builder) addLeaves(p *loosePage, content *goquery.Selection) error {
	for _, series := range content.Find(".series:has([data-variant])").EachIter() {
		var leaves strings.Builder
		for _, item := range series.Find("[data-variant]").EachIter() {
			place, _ := strconv.Atoi(item.AttrOr("data-variant", "")) // cutLoose has written it
			leaf, err := b.leaf(p.wanted[place], item.Clone())
			if err != nil {
				return err
			}
			leaves.WriteString(leaf)
		}
		series.Closest("[data-swap]").AppendHtml(`<noscript class="leaves">` + leaves.String() + "</noscript>")
	}
	return nil
}

// leaf returns a fold with what there is to read of a variant, under its item's small board.
func (b *builder) leaf(v variant, item *goquery.Selection) (string, error) {
	content, _, err := b.draw(v.address, v.region)
	if err != nil {
		return "", err
	}
	leaf := content.Find("#" + v.region).Find(".open-case, .question, .question ~ *, details.hint:not(.hint *)").Remove()
	fold := content.SetHtml(`<details class="leaf"><summary></summary></details>`).Children()
	fold.Children().AppendSelection(item.Children().Not(".reward, .if-done"))
	fold.AppendSelection(leaf)
	fold.Find("a").RemoveAttr("href")
	return goquery.OuterHtml(fold)
}

// needsScript reports whether a link of the file leads out of the book.
func (b *builder) needsScript(to string) bool {
	name, _, _ := strings.Cut(strings.TrimPrefix(to, "#/"), "~")
	return !slices.Contains(b.chapters, name)
}
