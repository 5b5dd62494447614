package web_test

import (
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/diagram"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestALinkSurvivesAChat(t *testing.T) {
	s := NewSite(t)
	for _, link := range []string{"/en/lessons/nim", "/fa/", "/en/lookup?pos=110/011", "/en/play?opponent=human&move=a1", "/fa/lessons/rules?ex=row", "/diagram.svg?pos=11/11"} {
		for _, stuck := range []string{".", ")", ").", "!%22", "%D8%8C", "%C2%BB%D8%9F", "%E2%80%8F", "%E2%80%A6"} {
			Equal(t, s.Get(link+stuck).Want(200).Text("main, title"), s.Get(link).Text("main, title"))
		}
	}
	Equal(t, s.Get("/en/lookup?pos=x./x..").Want(200).Text("textarea"), "10/10")
	s.Hop("/en/lookup?pos=x./x.").Want(200)
	s.Hop("/en/lookup?pos=12)").Want(400, "textarea", "12)")
	s.Hop("/en/lessons/chess.").Want(404)
}

func TestEveryPageHasAPreview(t *testing.T) {
	s := NewSite(t)
	preview := func(path string) (words, picture string) {
		p := s.Get(path)
		if p.Attrs(`[property="og:title"]`, "content") == "" || p.Attrs(`[property="og:description"]`, "content") == "" {
			t.Errorf("%s lacks a title or a description", path)
		}
		return p.Attrs(`[property="og:title"], [property="og:description"]`, "content"),
			strings.TrimPrefix(p.Attrs(`[property="og:image"]`, "content"), s.URL+"/diagram.png?pos=")
	}
	for path, want := range map[string]string{
		"/fa/": "1111/1111/1111/1111", "/en/nowhere": "1111/1111/1111/1111",
		"/en/lookup?pos=110/011": "110/011", "/en/play?pos=111&opponent=human&move=a1": "011", "/en/puzzles?ask=find&pos=111&move=a1-b1&move=c1": "111",
	} {
		_, picture := preview(path)
		Equal(t, picture, want)
	}
	won, _ := preview("/en/puzzles?ask=side&pos=111&first=me&move=a1-b1&move=c1")
	lost, _ := preview("/en/puzzles?ask=side&pos=11/11")
	Equal(t, won, lost)
}

func TestDiagrams(t *testing.T) {
	s := NewSite(t)
	var drawn struct {
		Texts []string `xml:"text"`
	}
	svg := s.Get("/diagram.svg?pos=1101/1100&mark=d1&groups=1").Want(200)
	Check(t, xml.Unmarshal([]byte(svg.Body), &drawn))
	Equal(t, strings.Join(drawn.Texts, " "), "a b c d 1 2 2+2 1")
	Holds(t, svg.Header.Get("Cache-Control"), "max-age")

	// The wood is two boxes, a piece three, and a ring two more.
	heaps := s.Get("/diagram.svg?game=nim&pos=3,0,2&mark=2,0,0").Want(200).Body
	Equal(t, strings.Count(heaps, "<rect"), 2+3*5+2*2)
	s.Get("/diagram.png?game=nim&pos=0").Want(200)
	s.Get("/diagram.png?game=chess").Want(400)

	// In grey, a piece is darker than a gap, and only the marked piece has the ring, which is white inside.
	picture := Must(png.Decode(strings.NewReader(s.Get("/diagram.png?pos=101&mark=c1").Want(200).Body)))
	Equal(t, picture.Bounds(), image.Rect(0, 0, diagram.Side, diagram.Side))
	grey := func(x int) uint8 { return color.GrayModel.Convert(picture.At(x, 425)).(color.Gray).Y }
	const toRing = 45 // pixels
	piece, gap, rim, ring := grey(199), grey(383), grey(199+toRing), grey(567+toRing)
	if piece > 110 || gap < 180 || rim > 110 || ring < 250 {
		t.Errorf("a piece, a gap, a piece's rim and the ring have the greys %d, %d, %d and %d", piece, gap, rim, ring)
	}

	for query, cause := range map[string]string{
		"pos=12": "neither a piece nor a gap", "pos=101&mark=a1-c1": "gap", "pos=11&mark=c1": "not there", "pos=11&mark=%3Cscript%3Ex": "<script>x", "groups=2": "groups",
	} {
		for _, format := range []string{"svg", "png"} {
			s.Get("/diagram."+format+"?"+query).Want(400, ".problem", cause).Has(0, "main script")
		}
	}
	s.Get("/en/lookup?pos=11").Click("[download]").Want(200)
}

func TestAPreviewShowsItsOwnPage(t *testing.T) {
	s := NewSite(t)
	for path, want := range map[string]string{
		"/en/play?pos=11&move=a1&move=b1": s.URL + "/diagram.png?pos=11",
		"/en/?move=a1-d1&move=a2-d2":      s.URL + "/diagram.png?pos=0000/0000/1111/1111",
		"/en/play?game=nim&pos=1,2":       s.URL + "/diagram.png?pos=1,2&game=nim",
		"/en/lessons/nim":                 s.URL + "/diagram.png?pos=3,4,5&game=nim",
		"/fa/lessons/copycat":             s.URL + "/diagram.png?pos=0001/1111/1111/1000",
	} {
		p := s.Get(path)
		Equal(t, p.Attrs(`[property="og:image"]`, "content"), want)
		Equal(t, p.Attrs(`[property="og:url"], [property="og:type"]`, "content"), "website "+s.URL+path)
	}
}

func TestADownloadCanGoOnWhereItBrokeOff(t *testing.T) {
	s := NewSite(t)
	whole := s.Get("/en/tactix.html", "Accept-Encoding", "identity")
	tag := whole.Header.Get("ETag")
	rest := s.Get("/en/tactix.html", "Range", "bytes=1000-", "If-Range", tag)
	if rest.StatusCode != http.StatusPartialContent || rest.Body != whole.Body[1000:] {
		t.Errorf("the rest has the status %d, and %d of %d bytes", rest.StatusCode, len(rest.Body), len(whole.Body))
	}
	Equal(t, s.Get("/en/tactix.html", "Accept-Encoding", "identity", "If-None-Match", tag).StatusCode, 304)
}
