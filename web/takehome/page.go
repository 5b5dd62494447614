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
)

// A page is the content of one page of the site.
type page struct {
	Title    string            `json:"title"`
	HTML     string            `json:"html"`
	Variants []string          `json:"variants"` // of its regions, to which their links lead
	Deals    map[string][]card `json:"deals"`
	Dealt    string            `json:"dealt,omitempty"` // the deal with which the page opens

	address string
	wanted  []variant
}

// A variant is a region as an address shows it.
type variant struct{ region, address string }

// A card is a variant that can be dealt.
type card struct {
	Key     string `json:"key"`
	Variant int    `json:"variant"`
}

func (b *builder) page(name string) (*page, error) {
	p := &page{address: b.home + name, Deals: map[string][]card{}}
	first := p.address
	if cards := b.Deals[p.address]; cards != nil {
		first, p.Dealt = cards[0], p.address
	}
	content, title, err := b.draw(first)
	if err != nil {
		return nil, err
	}
	if p.Dealt != "" {
		b.addDeal(p, content.Find("[data-swap]").AttrOr("id", ""), p.Dealt)
	}
	b.cutLoose(p, content)
	p.Title = title
	p.HTML, err = content.Html()
	if err != nil {
		return nil, err
	}

	var keys []string
	for i := 0; i < len(p.wanted); i++ { // it grows as links are found
		content, _, err := b.draw(p.wanted[i].address)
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
		p.Variants = append(p.Variants, markup)
	}
	for _, cards := range p.Deals {
		for i := range cards {
			cards[i].Key = keys[cards[i].Variant]
		}
	}
	return p, nil
}

func (b *builder) draw(address string) (content *goquery.Selection, title string, err error) {
	reply, err := b.Draw(address, b.script)
	if err != nil {
		return nil, "", err
	}
	if reply.IsRedirect() {
		return nil, "", fmt.Errorf("%s leads on to %s", address, reply.Location)
	}
	markup, err := templates.Freeze(reply.Content)
	if err != nil {
		return nil, "", err
	}
	document, err := goquery.NewDocumentFromReader(strings.NewReader("<body>" + string(markup)))
	if err != nil {
		return nil, "", err
	}
	return document.Find("body"), reply.Title, nil
}

// cutLoose removes what needs the server, and leads each link to its place in the file.
func (b *builder) cutLoose(p *page, content *goquery.Selection) {
	content.Find(`[data-server], .share, noscript, [type="hidden"]`).Remove()
	content.Find(`[data-act=""]`).RemoveAttr("data-act")
	content.Find("form").RemoveAttr("action")
	for _, a := range content.Find("a[href]").EachIter() {
		href, region := a.AttrOr("href", ""), a.Closest("[data-swap]").AttrOr("id", "")
		switch {
		case a.Is(".row > [data-act]"):
			a.Nodes[0].Data, a.Nodes[0].DataAtom = "button", atom.Button
			a.RemoveAttr("href").SetAttr("type", "button")
		case a.Is("[data-act], .board > *"):
			a.SetAttr("href", b.anchor(p.address, ""))
		case region != "" && b.Deals[withoutWishes(href)] != nil:
			b.addDeal(p, region, withoutWishes(href))
			a.SetAttr("href", b.anchor(p.address, "")).SetAttr("data-deal", withoutWishes(href))
		case region != "" && strings.HasPrefix(href, p.address+"?"):
			a.SetAttr("href", b.anchor(p.address, "")).SetAttr("data-variant", strconv.Itoa(p.want(variant{region, href})))
		default:
			b.relink(p, a, href)
		}
	}
}

// relink leads a link to another page of the file. If that needs the server, the
// link's paragraph goes; but a card, a table or a list says something without it.
func (b *builder) relink(p *page, a *goquery.Selection, href string) {
	to, kept := b.link(p.address, href)
	switch {
	case kept:
		a.SetAttr("href", to)
	case a.Is(".cards a, td a, .prose > ul:not([class]) a, .prose > ol:not([class]) a"):
		a.RemoveAttr("href")
	default:
		a.Closest("p, li").AddSelection(a).Remove()
	}
}

// want returns the place that a variant will have among the page's.
func (p *page) want(v variant) int {
	if !slices.Contains(p.wanted, v) {
		p.wanted = append(p.wanted, v)
	}
	return slices.Index(p.wanted, v)
}

func (b *builder) addDeal(p *page, region, deal string) {
	if p.Deals[deal] != nil {
		return
	}
	for _, address := range b.Deals[deal] {
		p.Deals[deal] = append(p.Deals[deal], card{Variant: p.want(variant{region, address})})
	}
}

// withoutWishes returns a dealing link without the cards that it asks to avoid.
func withoutWishes(href string) string {
	href, _, _ = strings.Cut(href, "#")
	href, _, _ = strings.Cut(href, "&not=")
	return href
}

// link returns where a link on a page leads in the file, and has that page added.
func (b *builder) link(from, href string) (to string, kept bool) {
	base, _ := url.Parse(from) // it is one of ours
	target, err := base.Parse(href)
	if err != nil || !b.Keeps(target) {
		return "", false
	}
	id := target.Fragment
	target.Fragment = ""
	if target.Query().Has("ex") {
		target.RawQuery = "" // the file opens a lesson with nothing done
	}
	if name := strings.TrimPrefix(target.String(), b.home); !slices.Contains(b.queue, name) {
		b.queue = append(b.queue, name)
	}
	return b.anchor(target.String(), id), true
}

// anchor returns the file's name for a page, or for an element of it.
func (b *builder) anchor(address, id string) string {
	return strings.TrimSuffix("#/"+strings.TrimPrefix(address, b.home)+"~"+id, "~")
}
