package web

import (
	"github.com/a-h/templ"
	"rsc.io/qr"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
)

func teachersPage(r *request) (templ.Component, error) {
	r.name("teachers")
	blocks, err := r.blocks(r.L.Teachers)
	return templates.Teachers(r.L, blocks), err
}

func classroomPage(r *request) (templ.Component, error) {
	r.name("classroom")
	room := templates.Classroom{Languages: [2]*data.Language{r.L, r.Other}}
	var err error
	if address := r.site.opts.Classroom; address != "" {
		room.Address = address + "/"
		room.Code, err = qr.Encode(room.Address, qr.M)
	}
	return room.Draw(), err
}
