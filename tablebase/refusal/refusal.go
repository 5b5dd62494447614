// Package refusal tells a position that gets no answer from a tablebase that has
// failed, for the API and the commands alike. It is not for import.
package refusal

import (
	"errors"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/notation"
)

// A Report is an error as JSON.
type Report struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Of returns the report of an error that concerns only one position: it cannot
// be read, or the file does not hold it. Any other error is no refusal.
func Of(err error) (report Report, ok bool) {
	if e, ok := errors.AsType[*notation.Error](err); ok {
		return Report{string(e.Code), err.Error()}, true
	}
	if errors.Is(err, tablebase.ErrUnsolved) {
		return Report{"unsolved", err.Error()}, true
	}
	if _, ok := errors.AsType[*tablebase.MissingTableError](err); ok {
		return Report{"table_missing", err.Error()}, true
	}
	return Report{}, false
}
