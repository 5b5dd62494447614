package web

import (
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func homePage(r request) (part.Reply, error) {
	a, err := address.ParseHome(r.query)
	if err != nil {
		return part.Reply{}, err
	}
	g, reply, err := part.Game(r.Context, "game", a)
	if err != nil || reply.IsRedirect() {
		return reply, err
	}
	l := r.L
	g.Share = friendsLink(r, a)
	view := templates.Home{Game: g, Lessons: r.edition.lessonCards(), Download: address.Of(l.Code, downloadName)}
	for _, p := range pages() {
		if p.menu == footMenu {
			card := templates.PageCard{Title: l.S(p.name + ".title"), About: l.T(p.name + ".about"), To: address.Of(l.Code, p.name)}
			view.Pages = append(view.Pages, card)
		}
	}
	reply.Title, reply.About, reply.Content = l.S("home.title"), l.S("home.about"), view.Draw(l)
	return reply, nil
}
