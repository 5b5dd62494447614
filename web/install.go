package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/diagram"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/static"
	"github.com/tactix-game/tactix/web/takehome"
)

// What a phone needs to install the site. Each language is an app of its own, and all share one worker.
const manifestName = "manifest.json"

// The sides of the icons that phones ask for.
const appleIcon, smallIcon, largeIcon = 180, 192, 512

func iconPath(side int) string { return fmt.Sprintf("/icon-%d.png", side) }

func serveIcon(side int) echo.HandlerFunc {
	draw := sync.OnceValues(func() ([]byte, error) { return diagram.Icon(side) })
	return func(c echo.Context) error {
		icon, err := draw()
		if err != nil {
			return err
		}
		c.Response().Header().Set("Cache-Control", "public, max-age=604800")
		return send(c, http.StatusOK, "image/png", icon)
	}
}

func serveManifest(ed *page.Edition) echo.HandlerFunc {
	var icons []map[string]string
	for _, side := range []int{smallIcon, largeIcon} {
		icons = append(icons, map[string]string{
			"src": iconPath(side), "sizes": fmt.Sprintf("%dx%[1]d", side), "type": "image/png", "purpose": "any maskable",
		})
	}
	manifest := map[string]any{
		"name":             ed.S("site.name"),
		"description":      ed.S("home.about"),
		"lang":             ed.Code,
		"dir":              ed.Dir,
		"icons":            icons,
		"start_url":        address.Of(ed.Code, ""),
		"scope":            "/",
		"display":          "standalone",
		"background_color": "#faf6ee",
		"theme_color":      "#faf6ee",
	}
	return func(c echo.Context) error {
		c.Response().Header().Set("Content-Type", "application/manifest+json")
		return c.JSON(http.StatusOK, manifest)
	}
}

// serveWorker serves the service worker, after the addresses that it may answer.
func serveWorker(editions []*page.Edition) echo.HandlerFunc {
	var languages, pages []string
	for _, ed := range editions {
		languages = append(languages, ed.Code)
		for path := range ed.Routes() {
			pages = append(pages, strings.Split(path, "/")[2])
		}
	}
	// A browser takes any other bytes for a new worker, so the order must not vary.
	slices.Sort(pages)
	site, _ := json.Marshal(map[string][]string{ // plain values
		"languages": languages, "pages": slices.Compact(pages), "lacking": takehome.Lacking(editions[0]),
	})
	worker := fmt.Appendf(nil, "self.site=%s;%s", site, static.WorkerScript)
	return func(c echo.Context) error { return send(c, http.StatusOK, javaScript, worker) }
}
