package main

import (
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestTheLikeliestNetworkComesFirst(t *testing.T) {
	var all []network
	for entry := range strings.FieldsSeq("lo=127.0.0.1 docker0=172.17.0.1 eth0=169.254.3.4 eth1=203.0.113.5 wlan0=fd00::1 wlan0=192.168.1.20") {
		name, ip, _ := strings.Cut(entry, "=")
		all = append(all, network{name, netip.MustParseAddr(ip)})
	}
	var got []string
	for _, n := range likeliest(all) {
		got = append(got, n.ip.String())
	}
	const want = "[192.168.1.20 203.0.113.5 172.17.0.1]"
	if fmt.Sprint(got) != want {
		t.Errorf("the networks are ordered %v, want %s", got, want)
	}
}

func TestClassroomShowsOneAddressEverywhere(t *testing.T) {
	lines := serving(t, "serve", "--classroom", "--addr", ":0")
	local, class, projector := nextAddress(t, lines), nextAddress(t, lines), nextAddress(t, lines)
	if !strings.HasPrefix(projector, local) || !strings.HasPrefix(local, "http://127.0.0.1:") {
		t.Fatalf("%s and %s are not on loopback", local, projector)
	}
	response, err := http.Get(projector)
	Check(t, err)
	defer response.Body.Close()
	page := string(Must(io.ReadAll(response.Body)))
	if !strings.Contains(page, ">"+class+"en/</h1>") || strings.Contains(class, "[::]") {
		t.Errorf("the projector's page does not show %s", class)
	}
}
