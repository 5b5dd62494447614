package page

import (
	"fmt"
	"net/netip"
	"net/url"

	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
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

// copies offers some sheets by who gets them.
func copies(r request, shown address.Reader, sheets fmt.Stringer) templates.Copies {
	return templates.Copies{
		Both: sheets.String(), Teacher: address.Teacher.Copy(sheets), Pupils: address.Pupils.Copy(sheets),
		For: string(shown), Origin: r.origin, OnlyHere: reachesOnlyHere(r.origin),
	}
}
