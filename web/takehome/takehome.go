// Package takehome makes tactix.html: the site's own pages, drawn once and put
// into one file with the values that their games need. README.md says how. It is
// not for import.
package takehome

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/script"
	"github.com/tactix-game/tactix/web/static"
)

// A builder gathers the pages that the home page leads to.
type builder struct {
	view     *tablebase.View
	edition  *page.Edition
	routes   map[string]page.Page
	home     string
	chapters []string
	deals    map[string][]string
	pools    map[string]pool
	queue    []string // the pages' names, in the order in which they were found
}

// Build returns the file of an edition, with the site's style sheet in it.
func Build(v *tablebase.View, ed *page.Edition, tables Tables, style string) (data.HTML, error) {
	pools, err := puzzlePools(ed)
	if err != nil {
		return "", err
	}
	b := &builder{
		view: v, edition: ed, routes: ed.Routes(), home: address.Of(ed.Code, ""),
		deals: drillDeals(ed), pools: pools, chapters: chapters(ed),
		queue: slices.Concat([]string{""}, chapters(ed), slices.Sorted(maps.Keys(pools))),
	}
	code := script.File(ed)
	top, foot := ed.Menus(page.Page{})
	file := templates.Download{
		Menu: b.menu(top), More: b.menu(foot), Style: style, Opening: static.OpeningScript, Script: code,
		Policy: fmt.Sprintf("default-src 'none'; style-src %s %s; script-src %s %s; base-uri 'none'; form-action 'none'",
			digest(style), digest(templates.EndStyle), digest(static.OpeningScript), digest(code)),
	}
	items := map[string]any{"deals:class-proof": dealProof(), "server": serverPages(ed)}
	if err := errors.Join(b.addStages(items), b.addLookups(items)); err != nil {
		return "", err
	}
	for i := 0; i < len(b.queue); i++ { // it grows as links are found
		p, err := b.loosePage(b.queue[i])
		if err != nil {
			return "", fmt.Errorf("%s%s: %w", b.home, b.queue[i], err)
		}
		if slices.Contains(b.chapters, b.queue[i]) {
			file.Book = append(file.Book, p.toChapter(b.queue[i]))
		}
		items["page:"+b.queue[i]] = p
	}
	if file.Packs, err = pack(items); err != nil {
		return "", err
	}
	maps.Copy(file.Packs, tables)
	return templates.Freeze(file.Draw(ed.Language))
}

// menu returns the links whose pages go into the file.
func (b *builder) menu(links []templates.Link) (kept []templates.Link) {
	for _, link := range links {
		if to, ok := b.link(b.home, link.To); ok {
			kept = append(kept, templates.Link{Label: link.Label, To: to, Scripted: b.needsScript(to)})
		}
	}
	return kept
}

func digest(contents string) string {
	sum := sha256.Sum256([]byte(contents))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
