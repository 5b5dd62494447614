// Package takehome makes tactix.html: the site's own pages, drawn once and packed
// into one file with the values that their games need. README.md says how. It is
// not for import.
package takehome

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/url"

	"github.com/klauspost/compress/s2"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// A Source is what the file is made from.
type Source struct {
	L     *data.Language
	Table *tablebase.View

	// Draw runs the handler of an address, with its games left to the script.
	Draw func(address string, script part.Script) (part.Reply, error)
	// Keeps reports whether a page that is linked to goes into the file.
	Keeps func(*url.URL) bool
	// Deals has, for each address that deals at random, those of the cards that it may deal.
	Deals map[string][]string

	Menu, More    []templates.Link
	Style, Script []byte
}

// A builder gathers the pages that the home page leads to, and their games' tables.
type builder struct {
	Source
	home   string
	queue  []string // the pages' names, in the order in which they were found
	tables map[string]tableShape
}

// Build returns the file.
func Build(src Source) (data.HTML, error) {
	b := &builder{Source: src, home: address.Of(src.L.Code, ""), queue: []string{""}, tables: map[string]tableShape{}}
	b.Deals = map[string][]string{}
	for deal, cards := range src.Deals {
		b.Deals[withoutWishes(deal)] = cards
	}
	file := templates.Download{
		Menu: b.menu(src.Menu), More: b.menu(src.More), Style: string(src.Style), Script: string(src.Script),
		Policy: fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; base-uri 'none'; form-action 'none'", digest(src.Style), digest(src.Script)),
	}
	packs := map[string]any{"words": words(src.L)}
	for i := 0; i < len(b.queue); i++ { // it grows as links are found
		p, err := b.page(b.queue[i])
		if err != nil {
			return "", fmt.Errorf("%s%s: %w", b.home, b.queue[i], err)
		}
		packs["page:"+b.queue[i]] = p
	}
	for name, shape := range b.tables {
		t, err := newTable(src.L, src.Table, shape)
		if err != nil {
			return "", err
		}
		packs["table:"+name] = t
	}
	packed := map[string][]byte{}
	for name, contents := range packs {
		var err error
		if packed[name], err = pack(contents); err != nil {
			return "", err
		}
	}
	file.Packs = packed
	return templates.Freeze(file.Draw(src.L))
}

// pack returns JSON in Snappy's format, whose decoder is twenty lines in any browser.
func pack(contents any) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // most of it is markup
	err := encoder.Encode(contents)
	return s2.EncodeSnappyBest(nil, text.Bytes()), err
}

// menu returns the links whose pages go into the file.
func (b *builder) menu(links []templates.Link) (kept []templates.Link) {
	for _, link := range links {
		if to, ok := b.link(b.home, link.To); ok {
			kept = append(kept, templates.Link{Label: link.Label, To: to})
		}
	}
	return kept
}

func digest(contents []byte) string {
	sum := sha256.Sum256(contents)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
