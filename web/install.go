package web

import (
	"fmt"
	"net/http"
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/diagram"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/static"
)

// What a phone needs to install the site. Each language is an app of its own, so that it keeps only its own course.
const manifestName, workerName = "manifest.json", "worker.js"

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
		icons = append(
			icons,
			map[string]string{
				"src":     iconPath(side),
				"sizes":   fmt.Sprintf("%dx%[1]d", side),
				"type":    "image/png",
				"purpose": "any maskable",
			},
		)
	}
	manifest := map[string]any{
		"name":        ed.S("site.name"),
		"description": ed.S("home.about"),
		"lang":        ed.Code,
		"dir":         ed.Dir,
		"icons":       icons,
		"start_url": address.Of(
			ed.Code,
			"",
		),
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

// serveWorker serves the service worker. It holds a digest of the take-home file, so a new one makes browsers replace
// both.
func serveWorker(build func() (fixed, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		file, err := build()
		if err != nil {
			return err
		}
		worker := fmt.Appendf(nil, "self.release=%q;%s", file.digest, static.WorkerScript)
		return send(c, http.StatusOK, "text/javascript; charset=utf-8", worker)
	}
}
