package web

import (
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/web/address"
)

// headers go with every response. They are shared, so nothing may append to them.
var headers = map[string][]string{
	"Content-Security-Policy": {"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
		"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
	"X-Content-Type-Options": {"nosniff"},
	"X-Frame-Options":        {"DENY"},
	"Referrer-Policy":        {"same-origin"},
	"Permissions-Policy":     {"camera=(), geolocation=(), microphone=()"},
	"Cache-Control":          {"no-cache"},
	"Tactix-Site":            {"1"}, // by which the service worker tells our errors from a proxy's
}

// guard stands around every handler: it sets the headers, refuses an overlong
// address, turns a panic into an error page, and logs.
func (s *Site) guard(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		request := c.Request()
		maps.Copy(c.Response().Header(), headers)
		if s.opts.Log.Enabled(request.Context(), slog.LevelInfo) {
			began := time.Now()
			c.Response().Before(func() {
				s.opts.Log.Info("request", "method", request.Method, "path", request.URL.Path,
					"status", c.Response().Status, "took", time.Since(began))
			})
		}
		if len(request.RequestURI) > address.MaxLenAt(request.URL.Path) {
			return address.ErrTooLong
		}
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return next(c)
	}
}
