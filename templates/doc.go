// Package templates is the site's markup, and the plain structs that it draws.
// A struct holds finished links, and finished words wherever they depend on the
// state of the page; a template asks the language only for its fixed labels.
// It is a part of the site, and not for import.
package templates

//go:generate go tool templ generate -path .. -log-level warn
