// Package part holds what several pages and blocks share: a game, an exercise,
// and the words for a few things. Like a page, a part takes an address, calls
// play or study, and fills a view. It is not for import.
package part

import (
	"fmt"
	"math/rand/v2"
	"net/http"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/problem"
)

// A Context is what anything needs in order to be drawn.
type Context struct {
	L         *data.Language
	View      *tablebase.View
	Script    Script // set only for the take-home file
	BeforeNim bool   // the reader has not met Nim, so no reason may lean on it
}

// A Reply is the content of a page or a block, with its status.
type Reply struct {
	Status  int
	Content templ.Component

	Title, About string        // if not the page's usual ones
	Picture      game.Position // for a link's preview, if it is a board that the page is about
	Anchor       string        // the place that the other languages link to
	Bare         bool          // the page has none of the site's menus
}

// Show answers with content.
func Show(content templ.Component) Reply { return Reply{Status: http.StatusOK, Content: content} }

// ShowGame answers with content that holds the game at an address. A bad move
// in the address makes it a bad request, but an illegal selection does not: a slip of
// the finger is a part of playing.
func ShowGame(a address.Game, content templ.Component) Reply {
	reply := Show(content)
	if reply.Picture = a.Now(); a.Over() {
		reply.Picture = a.Start
	}
	if a.BadMove != nil {
		reply.Status = problem.Status(a.BadMove)
	}
	return reply
}

// A Redirect says that there is nothing to draw here, and where to go. Like
// [io/fs.SkipDir], it travels as an error because it ends the work of every caller.
type Redirect string

func (r Redirect) Error() string { return "the address leads on to " + string(r) }

// SeeOther sends the visitor on to another state of the page.
func SeeOther(to fmt.Stringer) error { return Redirect(to.String()) }

// Title returns the title of a page, for its window.
func Title(l *data.Language, words any) string { return l.S("site.title", words) }

// NewRand returns a source of chance for one deal.
func NewRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }
