package main

import (
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"rsc.io/qr"
)

// classroomURL returns the address at which other devices reach the listener.
func (p *program) classroomURL(listener net.Listener) string {
	addr := listener.Addr().(*net.TCPAddr).AddrPort()
	if addr.Addr().IsLoopback() {
		p.sayf("Only this computer can open %v. For a class, leave --addr out.", addr)
	}
	if !addr.Addr().IsUnspecified() {
		return localURL(listener)
	}
	found := likeliest(networks())
	if len(found) == 0 {
		p.sayf("This computer is on no network, so only it can open the site. " +
			"Connect it to the class's Wi-Fi and start again.")
		return localURL(listener)
	}
	for _, other := range found[1:] {
		there := netip.AddrPortFrom(other.ip, addr.Port())
		p.sayf("If the class is on the network %s, start again with --addr %v.", other.name, there)
	}
	return "http://" + netip.AddrPortFrom(found[0].ip, addr.Port()).String()
}

// A network is one address of this computer.
type network struct {
	name string // of the interface
	ip   netip.Addr
}

func networks() (found []network) {
	interfaces, _ := net.Interfaces() // none is reported as no network
	for _, iface := range interfaces {
		addrs, _ := iface.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && iface.Flags&net.FlagRunning != 0 {
				found = append(found, network{iface.Name, prefix.Addr()})
			}
		}
	}
	return found
}

var virtual = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|tailscale|zt)`)

// likeliest returns the networks that a class could be on: real ones before
// those of containers and tunnels, and private before public. A pupil types no IPv6.
func likeliest(all []network) []network {
	penalty := func(n network) (points int) {
		if virtual.MatchString(n.name) {
			points += 2
		}
		if !n.ip.IsPrivate() {
			points++
		}
		return points
	}
	all = slices.DeleteFunc(all, func(n network) bool { return !n.ip.Is4() || !n.ip.IsGlobalUnicast() })
	slices.SortStableFunc(all, func(a, b network) int { return penalty(a) - penalty(b) })
	return all
}

func (p *program) showClassroom(url, projector string) error {
	code, err := qr.Encode(url, qr.M)
	if err != nil {
		return err
	}
	const margin = 4 // modules of white that a reader needs around the code
	var picture strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		var line []rune
		for x := -margin; x < code.Size+margin; x++ {
			halves := 0
			for half := range 2 {
				if code.Black(x, y+half) {
					halves |= 1 << half
				}
			}
			line = append(line, []rune(" ▀▄█")[halves])
		}
		if isTerminal(p.stdout) {
			fmt.Fprintf(&picture, "\x1b[30;107m%s\x1b[0m\n", string(line)) // black on white, whatever the theme
		} else {
			fmt.Fprintln(&picture, string(line))
		}
	}
	_, err = fmt.Fprintf(p.stdout, "\nThe class opens %s\n\n%s\nFor the projector: %s\n", url, &picture, projector)
	return err
}
