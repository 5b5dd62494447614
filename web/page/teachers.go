package page

import (
	"rsc.io/qr"

	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func teachersPage(r request) (part.Reply, error) {
	article, err := r.edition.teachers.article()
	return part.Show(templates.Teachers(r.L, article, address.Of(r.L.Code, "classroom"))), err
}

func classroomPage(r request) (part.Reply, error) {
	room := templates.Classroom{Languages: r.edition.Languages()}
	var err error
	if r.edition.classroom != "" {
		room.Address = r.edition.classroom + address.Of(r.L.Code, "")
		room.OnlyHere = reachesOnlyHere(room.Address)
		room.Code, err = qr.Encode(room.Address, qr.M)
	}
	return part.Show(room.Draw()), err
}
