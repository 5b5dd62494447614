// Package problem says of each error what status it has, what the API calls it,
// and how a page puts it into words. It is a part of the site, and not for import.
package problem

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
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/refusal"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/tablebase/typed"
	"github.com/tactix-game/tactix/web/address"
)

// A cause is an error as pages and the API tell it.
type cause struct {
	status  int
	code    string // for programs, unless the error is a refusal and has its own
	message string // its id, for people
	args    []any
}

func badRequest(code, message string, args ...any) cause {
	return cause{http.StatusBadRequest, code, message, args}
}

var causes = []struct {
	err error
	cause
}{
	{game.ErrNothing, badRequest("bad_move", "illegal.nothing")},
	{game.ErrNoPiece, badRequest("bad_move", "illegal.missing")},
	{game.ErrNotALine, badRequest("bad_move", "illegal.line")},
	{game.ErrGap, badRequest("bad_move", "illegal.gap")},
	{game.ErrOneHeap, badRequest("bad_move", "illegal.heap")},
	{game.ErrUneven, badRequest("bad_move", "illegal.uneven")},
	{address.ErrGarbled, badRequest("bad_address", "error.address")},
	{study.ErrManyConditions, badRequest("too_many_conditions", "error.conditions", study.MaxConditions)},
	{study.ErrManyItems, badRequest("too_many_positions", "error.items", study.MaxItems)},
	{study.ErrRowsOrPositions, badRequest("unclear", "error.rows")},
	{study.ErrEmptyRow, badRequest("unclear", "error.empty-row")},
	{study.ErrEmptyColumn, badRequest("unclear", "error.empty-column")},
	{typed.ErrOpenQuote, badRequest("unclear", "error.quote")},
	{study.ErrNoPieces, badRequest("no_pieces", "error.pieces")},
	{study.ErrNothingToFind, badRequest("bad_parameter", "error.value", "ask", string(study.Find))},
	{address.ErrTooLong, cause{http.StatusRequestURITooLong, "too_long", "error.long", nil}},
	{echo.ErrNotFound, cause{http.StatusNotFound, "not_found", "error.notfound", nil}},
	{echo.ErrMethodNotAllowed, cause{http.StatusMethodNotAllowed, "bad_method", "error.method", nil}},
	{tablebase.ErrDamaged, cause{http.StatusInternalServerError, "damaged", "error.damaged", nil}},
}

func causeOf(err error) cause {
	if e, ok := errors.AsType[*notation.Error](err); ok {
		return badRequest("", "notation."+string(e.Code), e.Row, e.Text, e.Got, e.Want)
	}
	if e, ok := errors.AsType[address.ValueError](err); ok {
		return badRequest("bad_parameter", "error.value", e.Name, excerpt(e.Value))
	}
	if e, ok := errors.AsType[study.ConditionError](err); ok {
		return badRequest("bad_condition", "error.condition", excerpt(e.Text))
	}
	if e, ok := errors.AsType[*tablebase.MissingTableError](err); ok {
		return cause{http.StatusNotFound, "", "error.missing", []any{e.Command()}}
	}
	if e, ok := errors.AsType[*play.IllegalError](err); ok && errors.Is(e, game.ErrUneven) && len(e.Position.Heaps()) > 2 {
		return badRequest("bad_move", "illegal.uneven-many")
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

// Status returns the status of a page that shows the error: 200 for none.
func Status(err error) int {
	if err == nil {
		return http.StatusOK
	}
	return causeOf(err).status
}

// IsServerError reports whether an error is the site's failure, and not the visitor's to mend.
func IsServerError(err error) bool { return Status(err) == http.StatusInternalServerError }

// Words puts an error into the visitor's language. For no error, it says nothing.
func Words(l *data.Language, err error) data.Phrase {
	if err == nil {
		return data.Phrase{}
	}
	if e, ok := errors.AsType[*address.MoveError](err); ok {
		return l.T("illegal.address", e.Number, excerpt(e.Text), Words(l, e.Err))
	}
	if e, ok := errors.AsType[*study.LineError](err); ok {
		return l.T("worksheet.line", e.Line, Words(l, e.Err))
	}
	c := causeOf(err)
	return l.T(c.message, c.args...)
}

// apiMessages stand for the error's own text where that is for the operator
// alone, as a path is, or says too little.
var apiMessages = map[string]string{
	"damaged":    `the tablebase is damaged: make it anew with "tactix generate --force"`,
	"internal":   "the server failed; its log says why",
	"not_found":  "the API has no such route",
	"bad_method": "the API takes only GET",
}

// Report returns an error as the API gives it.
func Report(err error) refusal.Report {
	if report, ok := refusal.Of(err); ok {
		return report
	}
	code := causeOf(err).code
	if message, ok := apiMessages[code]; ok {
		return refusal.Report{Code: code, Message: message}
	}
	return refusal.Report{Code: code, Message: err.Error()}
}
