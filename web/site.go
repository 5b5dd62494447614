// Package web is the site's server: its routes, headers and assets, and following the
// file when it changes. The pages themselves are in package page. It keeps nothing
// about a visitor. It is a part of the site, and not for import.
package web

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/page"
)

// Options adjust a site. The zero value will do.
type Options struct {
	Lang string // the language that / leads to; by default the browser's
	// Classroom is the scheme and host at which a class reaches the site. Links
	// to share carry it, whatever address the teacher's own browser uses.
	Classroom string
	Log       *slog.Logger // failures are errors, requests are info
	Texts     fs.FS        // a folder for each language; by default those of package data
}

// A Site is the handler of every route.
type Site struct {
	http.Handler
	opts      Options
	db        *tablebase.DB
	languages []*data.Language
	editions  []*page.Edition // one for each language
	assets    assets
	damaged   atomic.Bool // damage has been met in the file, which another lookup may not meet
}

// New returns the site of a tablebase.
func New(db *tablebase.DB, opts Options) (*Site, error) {
	if opts.Log == nil {
		opts.Log = slog.New(slog.DiscardHandler)
	}
	if opts.Texts == nil {
		opts.Texts = data.Files
	}
	languages, err := data.Load(opts.Texts)
	if err != nil {
		return nil, err
	}
	editions, err := page.Editions(db, languages, opts.Classroom)
	if err != nil {
		return nil, err
	}
	s := &Site{opts: opts, db: db, languages: languages, editions: editions, assets: newAssets(editions)}
	e := echo.New()
	e.HTTPErrorHandler = s.fail
	e.Use(s.guard)
	s.route(e)
	s.Handler = gzhttp.GzipHandler(unstick(e))
	return s, nil
}

// serve answers requests until ctx is done, and then lets those under way finish.
func serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      60 * time.Second, // time for the largest page on the poorest Wi-Fi
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    2 * address.MaxSheetLen, // so that most overlong addresses get our own error page
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close() // browsers hold spare connections open, and slow clients must not hold us
}
