package page

import (
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func homePage(r request, a address.Game) (part.Reply, error) {
	g, err := part.Game(r.Context, "game", a, templates.CoachByChoice)
	if err != nil {
		return part.Reply{}, err
	}
	l := r.L
	g.Share = friendsLink(r, a)
	reply := part.ShowGame(a, templates.Home(l, g, r.edition.lessonLinks()[0], address.Download(l.Code)))
	reply.Title, reply.About = l.S("home.title"), l.S("home.about")
	return reply, nil
}
