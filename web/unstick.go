package web

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/tablebase/typed"
)

// unstick leads a link that has picked up a full stop or a bracket in a chat to the page that
// was meant. It does so only if the link fails as it stands, and works without them.
func unstick(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		shorter := typed.Unstuck(r.RequestURI)
		if len(shorter) > 0 && !strings.HasPrefix(r.URL.Path, "/api/") && isRefused(site, r, r.RequestURI) {
			for _, link := range shorter {
				if !isRefused(site, r, link) {
					http.Redirect(w, r, link, http.StatusFound)
					return
				}
			}
		}
		site.ServeHTTP(w, r)
	})
}

// trialKey marks the context of a request of which only the status is wanted, so that nothing is drawn for it.
type trialKey struct{}

func isTrial(c echo.Context) bool { return c.Request().Context().Value(trialKey{}) != nil }

// isRefused reports whether a link would tell the visitor of a mistake.
func isRefused(site http.Handler, r *http.Request, link string) bool {
	var err error
	trial, outcome := r.Clone(context.WithValue(r.Context(), trialKey{}, true)), &statusWriter{header: http.Header{}}
	if trial.URL, err = url.ParseRequestURI(link); err != nil {
		return true
	}
	trial.RequestURI = link
	site.ServeHTTP(outcome, trial)
	return outcome.status/100 == 4
}

type statusWriter struct {
	header http.Header
	status int
}

func (w *statusWriter) Header() http.Header            { return w.header }
func (w *statusWriter) WriteHeader(status int)         { w.status = status }
func (w *statusWriter) Write(body []byte) (int, error) { return len(body), nil }
