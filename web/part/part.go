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
)

// A Context is what anything needs in order to be drawn.
type Context struct {
	L      *data.Language
	Table  *tablebase.View
	Script Script // set only for the take-home file
}

// A Reply is what a page or a block answers: content with a status, or a redirect.
type Reply struct {
	Status   int
	Content  templ.Component
	Location string // of a redirect

	Title, About string // if not the page's usual ones
	Anchor       string // the place that the other languages link to
}

// Show answers with content.
func Show(content templ.Component) Reply { return Reply{Status: http.StatusOK, Content: content} }

// SeeOther sends the visitor on to another state of the page.
func SeeOther(address fmt.Stringer) Reply {
	return Reply{Status: http.StatusSeeOther, Location: address.String()}
}

// IsRedirect reports whether the reply has no content.
func (r Reply) IsRedirect() bool { return r.Status == http.StatusSeeOther }

// NewRand returns a source of chance for one deal.
func NewRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }
