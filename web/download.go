package web

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
)

const downloadName = "tactix.html"

// serveDownload serves the game as one file that needs no network.
func (s *Site) serveDownload(l *data.Language) echo.HandlerFunc {
	file := lazily(s.db, func(v *tablebase.View) (data.HTML, error) {
		table, tableErr := packTable(v)
		style, styleErr := join("static/css/[1-4]-*.css")
		script, scriptErr := join("static/js/[01]-*.js", "static/offline.js")
		if err := cmp.Or(tableErr, styleErr, scriptErr); err != nil {
			return "", err
		}
		var opponents []templates.Option
		for _, o := range []play.Opponent{play.Beginner, play.Learner, play.Expert} {
			opponents = append(opponents, templates.Option{Value: string(o), Label: l.S("opponent." + string(o))})
		}
		return templates.Freeze(templates.Download{
			Opponents: opponents, LearnerSight: play.LearnerSight,
			Table: base64.StdEncoding.EncodeToString(table), Style: string(style), Script: string(script),
			Policy: fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; base-uri 'none'; form-action 'none'", digest(style), digest(script)),
		}.Draw(l))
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

// packTable returns the moves left in each 4×4 position when the last piece
// loses, which is at most 15: two positions a byte, the first in the low bits.
func packTable(v *tablebase.View) ([]byte, error) {
	full := game.TacTix.Start()
	table, i := make([]byte, 1<<full.Pieces()/2), 0
	for p := range full.All() {
		value, err := v.Lookup(p, game.Misere)
		if err != nil {
			return nil, err
		}
		table[i/2] |= byte(value.MovesLeft) << (i % 2 * 4)
		i++
	}
	return table, nil
}

func digest(contents []byte) string {
	sum := sha256.Sum256(contents)
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
