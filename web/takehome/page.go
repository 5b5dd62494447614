package takehome

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html/atom"

	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/page"
)

// A loosePage is the content of one page of the site, cut loose from the server.
type loosePage struct {
	Title    string             `json:"title"`
	HTML     string             `json:"html,omitempty"` // none if it is in the book
	Variants []string           `json:"variants"`       // of its regions, to which their links lead
	States   []string           `json:"states"`         // for each of those, the query that names it on the site
	Deals    map[string][]dealt `json:"deals"`
	Puzzles  []string           `json:"puzzles,omitempty"` // the keys of those that it deals

	address string
	wanted  []variant
}

// A variant is a region as an address shows it.
type variant struct{ region, address string }

func (v variant) state() string {
	u, _ := url.Parse(v.address) // it is one of ours
	return u.RawQuery
}

// A dealt is a variant that a deck can deal.
type dealt struct {
	Key     string `json:"key"`
	Variant int    `json:"variant"`
}

func (b *builder) loosePage(name string) (*loosePage, error) {
	p := &loosePage{address: b.home + name, Deals: map[string][]dealt{}}
	first := p.address
	if pool, ok := b.pools[name]; ok {
		first, p.Puzzles = pool.example, pool.keys
	}
	if whole, ok := wholeProofs[name]; ok {
		first = b.home + whole
	}
	content, title, err := b.draw(first, "")
	if err != nil {
		return nil, err
	}
	b.cutLoose(p, content)
	if err := b.addLeaves(p, content); err != nil {
		return nil, err
	}
	p.Title = title
	p.HTML, err = content.Html()
	if err != nil {
		return nil, err
	}

	var keys []string
	for i := 0; i < len(p.wanted); i++ { // it grows as links are found
		content, _, err := b.draw(p.wanted[i].address, p.wanted[i].region)
		if err != nil {
			return nil, err
		}
		region := content.Find("#" + p.wanted[i].region)
		keys = append(keys, region.Find("[data-key]").AddBack().Filter("[data-key]").AttrOr("data-key", ""))
		b.cutLoose(p, region)
		markup, err := goquery.OuterHtml(region)
		if err != nil {
			return nil, err
		}
		p.Variants, p.States = append(p.Variants, markup), append(p.States, p.wanted[i].state())
	}
	for _, choices := range p.Deals {
		for i := range choices {
			choices[i].Key = keys[choices[i].Variant]
		}
	}
	return p, nil
}

func (b *builder) draw(address, region string) (content *goquery.Selection, title string, err error) {
	u, err := url.Parse(address)
	if err != nil {
		return nil, "", err
	}
	p, ok := b.routes[u.Path]
	if !ok {
		return nil, "", fmt.Errorf("there is no page at %s", address)
	}
	reply, err := b.edition.Answer(b.view, p, page.Visit{Query: u.RawQuery, Region: region, Script: setupOf})
	if err != nil {
		return nil, "", fmt.Errorf("drawing %s: %w", address, err)
	}
	markup, err := templates.Freeze(reply.Content)
	if err != nil {
		return nil, "", err
	}
	document, err := goquery.NewDocumentFromReader(strings.NewReader("<body>" + string(markup)))
	if err != nil {
		return nil, "", err
	}
	document.Find(`[class=""]`).RemoveAttr("class")
	return document.Find("body"), reply.Title, nil
}

// cutLoose removes what needs the server, and leads each link to its place in the file.
func (b *builder) cutLoose(p *loosePage, content *goquery.Selection) {
	content.Find(`[data-server], .share:not(#progress *), noscript, [type="hidden"]`).Remove()
	content.Find(`[data-act=""]`).RemoveAttr("data-act")
	content.Find(`form[data-script]:has([value="move"]:enabled) .news`).Empty() // the script says it, and a book cannot
	content.Find("form").RemoveAttr("action").RemoveAttr("data-makes")
	for _, a := range content.Find("a[href]").EachIter() {
		href, region := a.AttrOr("href", ""), a.Closest("[data-swap]").AttrOr("id", "")
		switch {
		case a.Is(".row > [data-act]"):
			a.Nodes[0].Data, a.Nodes[0].DataAtom = "button", atom.Button
			a.RemoveAttr("href").SetAttr("type", "button")
		case a.Is("[data-act], .board > *"):
			a.SetAttr("href", b.anchor(p.address, ""))
		case a.Is(".puzzles [data-deals]"):
			a.SetAttr("href", b.anchor(p.address, "")).SetAttr("data-deal", "puzzles")
		case region != "" && b.deals[plainDeal(href)] != nil:
			b.addDeal(p, region, plainDeal(href))
			a.SetAttr("href", b.anchor(p.address, "")).SetAttr("data-deal", plainDeal(href))
		case region != "" && strings.HasPrefix(href, p.address+"?"):
			a.SetAttr("href", b.anchor(p.address, "")).SetAttr("data-scripted", "")
			a.SetAttr("data-variant", strconv.Itoa(p.want(variant{region, href})))
		default:
			b.relink(p, a, href)
		}
	}
}

// relink leads a link to another page of the file. If that needs the server, the
// link's paragraph goes; but a small board, a table or a list says something without it.
func (b *builder) relink(p *loosePage, a *goquery.Selection, href string) {
	to, kept := b.link(p.address, href)
	switch {
	case kept:
		if a.SetAttr("href", to); b.needsScript(to) {
			a.SetAttr("data-scripted", "")
		}
	case a.Is(".tiles a, td a, .prose > ul:not([class]) a, .prose > ol:not([class]) a"):
		a.RemoveAttr("href")
	default:
		a.Closest("p, li").AddSelection(a).Remove()
	}
}

// want returns the place that a variant will have among the page's.
func (p *loosePage) want(v variant) int {
	if !slices.Contains(p.wanted, v) {
		p.wanted = append(p.wanted, v)
	}
	return slices.Index(p.wanted, v)
}

func (b *builder) addDeal(p *loosePage, region, deal string) {
	if p.Deals[deal] != nil {
		return
	}
	for _, address := range b.deals[deal] {
		p.Deals[deal] = append(p.Deals[deal], dealt{Variant: p.want(variant{region, address})})
	}
}

// plainDeal returns a dealing link without the keys that it asks to avoid.
func plainDeal(href string) string {
	href, _, _ = strings.Cut(href, "#")
	href, _, _ = strings.Cut(href, "&not=")
	return href
}

// link returns where a link on a page leads in the file, and has that page added.
func (b *builder) link(from, href string) (to string, kept bool) {
	base, _ := url.Parse(from) // it is one of ours
	target, err := base.Parse(href)
	if err != nil || !b.keeps(target) {
		return "", false
	}
	id := target.Fragment
	target.Fragment = ""
	if target.Query().Has("ex") {
		target.RawQuery = "" // the file opens a lesson with nothing done
	}
	if name := b.packedAs(*target); name != lookup && name != "puzzles" && !slices.Contains(b.queue, name) {
		b.queue = append(b.queue, name)
	}
	return b.anchor(target.String(), id), true
}

// anchor returns the file's name for a page, or for an element of it.
func (b *builder) anchor(address, id string) string {
	return strings.TrimSuffix("#/"+strings.TrimPrefix(address, b.home)+"~"+id, "~")
}
