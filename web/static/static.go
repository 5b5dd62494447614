// Package static holds what a browser is sent besides pages. The bundles are
// written by go generate, and committed, so that a build needs only Go.
package static

import _ "embed"

//go:generate go tool esbuild ../script/site.js ../script/file.js ../script/opening.js ../script/worker.js --outdir=. --bundle --minify --format=esm --target=es2020 --charset=utf8 --log-level=warning
//go:generate go tool esbuild css/all.css --outfile=style.css --bundle --minify --target=chrome80,firefox78,safari13.1 --charset=utf8 --log-level=warning

// Style is the style sheet of the site and of the take-home file.
//
//go:embed style.css
var Style string

// SiteScript is the script of the site's pages.
//
//go:embed site.js
var SiteScript string

// FileScript is the script of the take-home file.
//
//go:embed file.js
var FileScript string

// OpeningScript stands at the start of that file.
//
//go:embed opening.js
var OpeningScript string

// WorkerScript is the service worker.
//
//go:embed worker.js
var WorkerScript string

// Icon is the site's icon, in SVG.
//
//go:embed icon.svg
var Icon string
