// Package web serves the site: it reads each request's state from its address,
// asks the tablebase, and hands the answers to the templates. It keeps nothing
// about a visitor. It is a part of the site, and not for import.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
)

// Options adjust a site. The zero value will do.
type Options struct {
	Lang string // the language that / leads to; by default the browser's
	// Classroom is the scheme and host at which a class reaches the site. Links
	// to share carry it, whatever address the teacher's own browser uses.
	Classroom string
	Log       *slog.Logger // failures are errors, requests are info
}

// A Site is the handler of every route.
type Site struct {
	http.Handler
	opts      Options
	db        *tablebase.DB
	languages []*data.Language
	assets    assets
	maxSide   [2]int // of the solved boards, by rule
	pools     func() ([len(study.Levels)]study.Pool, error)
	atlases   [2]func() (study.Atlas, error) // by rule
}

// New returns the site of a tablebase.
func New(db *tablebase.DB, opts Options) (*Site, error) {
	if opts.Log == nil {
		opts.Log = slog.New(slog.DiscardHandler)
	}
	s := &Site{opts: opts, db: db, pools: lazily(db, study.Pools)}
	for rule := range s.atlases {
		s.maxSide[rule] = db.MaxSide(game.Rule(rule))
		s.atlases[rule] = lazily(db, func(v *tablebase.View) (study.Atlas, error) { return study.Survey(v, game.Rule(rule)) })
	}
	var err error
	if s.languages, err = data.Load(); err != nil {
		return nil, err
	}
	if s.assets, err = loadAssets(); err != nil {
		return nil, err
	}
	e := echo.New()
	e.HTTPErrorHandler = s.fail
	e.Use(s.guard)
	s.route(e)
	s.Handler = gzhttp.GzipHandler(e)
	return s, nil
}

func (s *Site) route(e *echo.Echo) {
	get := func(path string, h echo.HandlerFunc) { e.Match([]string{http.MethodGet, http.MethodHead}, path, h) }

	get("/", s.greet)
	get("/healthz", s.health)
	get("/robots.txt", robots)
	for path, handle := range map[string]endpoint{"lookup": apiLookup, "hypothesis": apiHypothesis} {
		get("/api/v1/"+path, s.api(handle))
		e.OPTIONS("/api/v1/"+path, preflight)
	}
	for _, a := range []asset{s.assets.style, s.assets.script, s.assets.icon} {
		get(a.path, a.serve)
	}
	for _, l := range s.languages {
		get("/"+l.Code, func(c echo.Context) error { return redirectKeepingQuery(c, "/"+l.Code+"/") })
		get("/"+l.Code+"/tactix.html", s.download(l))
		pages := map[string]page{
			"":           homePage(l),
			"play":       playPage,
			"lookup":     lookupPage,
			"lessons":    lessonsPage,
			"hypothesis": hypothesisPage,
			"puzzles":    puzzlesPage,
			"atlas":      atlasPage,
			"teachers":   teachersPage,
			"worksheet":  worksheetPage,
			"classroom":  classroomPage,
		}
		for _, lesson := range l.Lessons {
			pages["lessons/"+lesson.Name] = s.lessonPage(l, lesson)
		}
		for path, draw := range pages {
			get("/"+l.Code+"/"+path, s.page(l, draw))
		}
	}
}

// greet sends a visitor to the home page in their language.
func (s *Site) greet(c echo.Context) error {
	c.Response().Header().Add("Vary", "Accept-Language")
	return redirectKeepingQuery(c, "/"+s.preferred(c.Request()).Code+"/")
}

func (s *Site) preferred(r *http.Request) *data.Language {
	if s.opts.Lang != "" {
		return data.Match(s.languages, s.opts.Lang)
	}
	return data.Match(s.languages, r.Header.Get("Accept-Language"))
}

func redirectKeepingQuery(c echo.Context, path string) error {
	if query := c.QueryString(); query != "" {
		path += "?" + query
	}
	return c.Redirect(http.StatusFound, path)
}

func (s *Site) health(c echo.Context) error {
	if err := s.db.Check(); err != nil {
		s.opts.Log.Error("health check failed", "error", err)
		return c.String(http.StatusServiceUnavailable, "the tablebase cannot be read\n")
	}
	return c.String(http.StatusOK, "ok\n")
}

// robots keeps crawlers out of the positions, of which there is no end.
func robots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /*?\nDisallow: /api/\n")
}

// Serve answers requests until ctx is done, and then lets those under way finish.
func (s *Site) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      60 * time.Second, // time for the largest page on the poorest Wi-Fi
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    4 * maxAddress, // so that most overlong addresses get our own error page
		ErrorLog:          slog.NewLogLogger(s.opts.Log.Handler(), slog.LevelWarn),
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
