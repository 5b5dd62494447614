package page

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
	g, err := part.Game(r.Context, "game", a, templates.CoachByChoice)
	if err != nil {
		return part.Reply{}, err
	}
	l := r.L
	g.Share = friendsLink(r, a)
	view := templates.Home{Game: g, Lessons: r.edition.lessonLinks(), Download: address.Download(l.Code)}
	for _, p := range pages() {
		if p.menu == footMenu {
			link := templates.PageLink{Title: l.S(p.name + ".title"), About: l.T(p.name + ".about"), To: address.Of(l.Code, p.name)}
			view.Pages = append(view.Pages, link)
		}
	}
	reply := part.ShowGame(a, view.Draw(l))
	reply.Title, reply.About = l.S("home.title"), l.S("home.about")
	return reply, nil
}
