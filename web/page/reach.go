package page

import (
	"fmt"
	"net/netip"
	"net/url"

	"github.com/tactix-game/tactix/templates"
)

// reachesOnlyHere reports whether an origin leads every device to itself.
func reachesOnlyHere(origin string) bool {
	u, err := url.Parse(origin)
	if err != nil {
		return false
	}
	ip, err := netip.ParseAddr(u.Hostname())
	return u.Hostname() == "localhost" || err == nil && (ip.IsLoopback() || ip.IsUnspecified())
}

// sheetLinks returns the links to share of a page that has a key.
func sheetLinks(r request, withKey, forPupils fmt.Stringer) templates.SheetLinks {
	return templates.SheetLinks{
		Teacher:  r.origin + withKey.String(),
		Pupils:   r.origin + forPupils.String(),
		OnlyHere: reachesOnlyHere(r.origin),
	}
}
