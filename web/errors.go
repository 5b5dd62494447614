package web

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
)

var (
	errLongAddress    = fmt.Errorf("the address is longer than %d characters", maxAddress)
	errManyConditions = fmt.Errorf("a hypothesis has at most %d conditions", study.MaxConditions)
	errManyItems      = fmt.Errorf("a worksheet has at most %d positions", templates.MaxItems)
	errNoPieces       = errors.New("a question needs a board with pieces")
	errGarbledAddress = errors.New("the address has a bad escape, or too many parameters")
)

// A valueError is for a parameter with a value that it cannot have.
type valueError struct{ name, value string }

func (e valueError) Error() string {
	return fmt.Sprintf("%.40q is not a possible value for %s", e.value, e.name)
}

// A cause is an error as pages and the API tell it.
type cause struct {
	status  int
	code    string // for programs
	message string // its id, for people
	args    []any
}

var causes = []struct {
	err error
	cause
}{
	{game.ErrNothing, cause{http.StatusBadRequest, "bad_move", "illegal.nothing", nil}},
	{game.ErrNoPiece, cause{http.StatusBadRequest, "bad_move", "illegal.missing", nil}},
	{game.ErrNotALine, cause{http.StatusBadRequest, "bad_move", "illegal.line", nil}},
	{game.ErrGap, cause{http.StatusBadRequest, "bad_move", "illegal.gap", nil}},
	{game.ErrOneHeap, cause{http.StatusBadRequest, "bad_move", "illegal.heap", nil}},
	{game.ErrUneven, cause{http.StatusBadRequest, "bad_move", "illegal.uneven", nil}},
	{errGarbledAddress, cause{http.StatusBadRequest, "bad_address", "error.address", nil}},
	{errManyConditions, cause{http.StatusBadRequest, "too_many_conditions", "error.conditions", []any{study.MaxConditions}}},
	{errManyItems, cause{http.StatusBadRequest, "too_many_positions", "error.items", []any{templates.MaxItems}}},
	{errNoPieces, cause{http.StatusBadRequest, "no_pieces", "error.pieces", nil}},
	{errLongAddress, cause{http.StatusRequestURITooLong, "too_long", "error.long", []any{maxAddress}}},
	{echo.ErrNotFound, cause{http.StatusNotFound, "not_found", "error.notfound", nil}},
	{echo.ErrMethodNotAllowed, cause{http.StatusMethodNotAllowed, "bad_method", "error.method", nil}},
	{tablebase.ErrUnsolved, cause{http.StatusNotFound, "unsolved", "error.unsolved", nil}},
	{tablebase.ErrDamaged, cause{http.StatusInternalServerError, "damaged", "error.damaged", nil}},
}

func causeOf(err error) cause {
	if e, ok := errors.AsType[*notation.Error](err); ok {
		return cause{http.StatusBadRequest, string(e.Code), "notation." + string(e.Code), []any{e.Row, e.Text, e.Got, e.Want}}
	}
	if e, ok := errors.AsType[valueError](err); ok {
		return cause{http.StatusBadRequest, "bad_parameter", "error.value", []any{e.name, excerpt(e.value)}}
	}
	if e, ok := errors.AsType[study.ConditionError](err); ok {
		return cause{http.StatusBadRequest, "bad_condition", "error.condition", []any{excerpt(e.Text)}}
	}
	if e, ok := errors.AsType[*tablebase.MissingTableError](err); ok {
		return cause{http.StatusNotFound, "table_missing", "error.missing", []any{e.Command()}}
	}
	for _, c := range causes {
		if errors.Is(err, c.err) {
			return c.cause
		}
	}
	return cause{http.StatusInternalServerError, "internal", "error.unknown", nil}
}

// excerpt cuts a visitor's text to a length that fits in a message.
func excerpt(text string) string { return fmt.Sprintf("%.40s", strings.ToValidUTF8(text, "?")) }

// explain puts an error into the visitor's language, and gives the page its status.
func (r *request) explain(err error) data.Phrase {
	c := causeOf(err)
	r.status = c.status
	return r.L.T(c.message, c.args...)
}

// ours reports whether an error is the site's failure, and not the visitor's to mend.
func ours(err error) bool {
	return err != nil && causeOf(err).status == http.StatusInternalServerError
}

// fail answers a request whose handler returned an error.
func (s *Site) fail(err error, c echo.Context) {
	path := c.Request().URL.Path
	if c.Response().Committed {
		return // the visitor has gone
	}
	if ours(err) {
		s.opts.Log.Error("request failed", "path", path, "error", err)
	}
	c.Response().Header().Set("Cache-Control", "no-store")
	if strings.HasPrefix(path, "/api/") {
		_ = failAPI(c, err) // nobody is left to tell
		return
	}
	l := s.preferred(c.Request())
	for _, named := range s.languages {
		if strings.HasPrefix(path, "/"+named.Code+"/") {
			l = named
		}
	}
	r := s.newRequest(c, l)
	if !strings.HasPrefix(path, "/"+l.Code+"/") || errors.Is(err, errLongAddress) {
		r.Here = templates.Address{Path: "/"} // the other language has no such page to link to
	}
	r.Title = l.S("site.title", l.T("error.title"))
	_ = r.render(templates.Error(l, r.explain(err)))
}
