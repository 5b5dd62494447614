package page

import (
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

// copies offers some sheets by who gets them, given the address that each reader has for them.
func copies(r request, shown address.Reader, at func(address.Reader) string) templates.Copies {
	return templates.Copies{
		For: string(shown), Both: at(address.Both), Teacher: at(address.Teacher), Pupils: at(address.Pupils),
		Origin: r.origin, OnlyHere: reachesOnlyHere(r.origin),
	}
}
