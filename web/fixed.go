package web

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"
)

// A fixed body is one that is worth compressing as tightly as can be. That is done once, however often it is sent.
type fixed struct {
	contentType string
	contents    []byte
	compressed  func() []byte
}

func newFixed(contentType string, contents []byte) fixed {
	return fixed{contentType, contents, sync.OnceValue(func() []byte {
		var out bytes.Buffer
		w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // a level that there is
		_, _ = w.Write(contents)                                // a Buffer never fails
		_ = w.Close()
		return out.Bytes()
	})}
}

func (f fixed) send(c echo.Context) error {
	if accepted := c.Request().Header.Get(
		"Accept-Encoding",
	); !strings.Contains(accepted, "gzip") ||
		strings.Contains(accepted, "q=") {
		return send(c, http.StatusOK, f.contentType, f.contents) // gzhttp weighs the rest
	}
	c.Response().Header().Set("Content-Encoding", "gzip")
	return send(c, http.StatusOK, f.contentType, f.compressed())
}
