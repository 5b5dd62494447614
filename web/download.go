package web

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/static"
	"github.com/tactix-game/tactix/web/takehome"
)

const downloadName = "tactix.html"

// serveDownload serves the course as one file that needs no network.
func (s *Site) serveDownload(ed *edition) echo.HandlerFunc {
	file := lazily(s.db, func(v *tablebase.View) (data.HTML, error) {
		deals, err := s.deals(ed)
		if err != nil {
			return "", err
		}
		src := takehome.Source{L: ed.Language, Table: v, Keeps: ed.takenHome, Deals: deals, Style: s.assets.style.contents, Script: []byte(static.FileScript)}
		src.Draw = func(to string, script part.Script) (part.Reply, error) { return s.drawForFile(ed, v, to, script) }
		for _, p := range pages() {
			link := templates.Link{Label: ed.S(p.name + ".title"), To: address.Of(ed.Code, p.name)}
			switch p.menu {
			case topMenu:
				src.Menu = append(src.Menu, link)
			case footMenu:
				src.More = append(src.More, link)
			}
		}
		return takehome.Build(src)
	})
	return func(c echo.Context) error {
		contents, err := file()
		if err := cmp.Or(err, s.db.Check()); err != nil {
			return err
		}
		c.Response().Header().Set("Content-Disposition", `attachment; filename="tactix.html"`)
		c.Response().Header().Del("Content-Security-Policy") // it has its own inside, to take along
		return send(c, http.StatusOK, echo.MIMETextHTMLCharsetUTF8, []byte(contents))
	}
}

// takenHome reports whether a page can do without the server.
func (ed *edition) takenHome(u *url.URL) bool {
	name, ours := strings.CutPrefix(u.Path, address.Of(ed.Code, ""))
	name, _, _ = strings.Cut(name, "/")
	isLessonSheet := name == "worksheet" && u.Query().Has("lesson")
	return ours && u.Host == "" && (isLessonSheet || slices.Contains([]string{"", "lessons", "play", "puzzles", "card", "teachers", "class-proof"}, name))
}

func (s *Site) drawForFile(ed *edition, v *tablebase.View, to string, script part.Script) (part.Reply, error) {
	u, err := url.Parse(to)
	if err != nil {
		return part.Reply{}, err
	}
	query, err := address.ParseQuery(ed.Code, u.RawQuery)
	p, ok := ed.routes()[u.Path]
	if !ok || err != nil {
		return part.Reply{}, cmp.Or(err, error(echo.ErrNotFound))
	}
	r := request{Context: s.context(ed.Language, v), query: query, edition: ed, site: s}
	r.Script = script
	reply, err := p.handle(r)
	if reply.Title == "" && err == nil {
		reply.Title = title(ed.Language, ed.T(p.name+".title"))
	}
	return reply, err
}

// deals returns the cards of each drill, and a hand of puzzles from each pool.
func (s *Site) deals(ed *edition) (map[string][]string, error) {
	const hand = 20
	deals := map[string][]string{}
	for _, lesson := range ed.lessons {
		lesson.AddDeals(deals)
	}
	var pools []address.Puzzle
	for n := range study.Levels {
		pools = append(pools, address.Puzzle{Lang: ed.Code, Level: n + 1})
	}
	for _, idea := range study.Ideas {
		pools = append(pools, address.Puzzle{Lang: ed.Code, Level: 1, Idea: idea})
	}
	rng := rand.New(rand.NewPCG(1, 2)) // the same file from every server
	for _, a := range pools {
		pool, err := puzzlePool(s, a)
		if err != nil {
			return nil, err
		}
		for _, e := range pool.Deal(rng, hand) {
			deals[a.String()] = append(deals[a.String()], a.With(e).String())
		}
	}
	deals[address.Of(ed.Code, "puzzles")] = deals[pools[0].String()]
	return deals, nil
}
