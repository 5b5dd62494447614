package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
)

// A fixed body is one that is worth compressing as tightly as can be. That is done once, however often it is sent.
type fixed struct {
	contentType string
	contents    []byte
	digest      string
	compressed  func() []byte
}

func newFixed(contentType string, contents []byte) fixed {
	sum := sha256.Sum256(contents)
	return fixed{contentType, contents, fmt.Sprintf("%x", sum[:6]), sync.OnceValue(func() []byte {
		var out bytes.Buffer
		w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // a level that there is
		_, _ = w.Write(contents)                                // a Buffer never fails
		_ = w.Close()
		return out.Bytes()
	})}
}

// send gives an ETag and ranges, so that a download which broke off can go on.
func (f fixed) send(c echo.Context) error {
	header, body, tag := c.Response().Header(), f.contents, f.digest
	accepted := c.Request().Header.Get("Accept-Encoding")
	if strings.Contains(accepted, "gzip") && !strings.Contains(accepted, "q=") { // gzhttp weighs the rest
		body, tag = f.compressed(), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", f.contentType)
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(c.Response(), c.Request(), "", time.Time{}, bytes.NewReader(body))
	return nil
}
