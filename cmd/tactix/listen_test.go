package main

import (
	"net"
	"slices"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestListenPassesOverAPortThatAnswers(t *testing.T) {
	busy := Must(net.Listen("tcp", "127.0.0.1:0"))
	defer busy.Close()
	_, port, _ := net.SplitHostPort(busy.Addr().String())
	for _, host := range []string{"", "0.0.0.0", "::", "127.0.0.1"} {
		// Linux would refuse the port anyway, so the message is what shows the dial.
		address := net.JoinHostPort(host, port)
		_, err := listen([]string{address})
		if err == nil || !strings.Contains(err.Error(), "another program answers at "+busy.Addr().String()) {
			t.Errorf("listening on %s gives the error %v, want that another program answers", address, err)
		}
	}
	next, err := listen([]string{":" + port, "127.0.0.1:0"})
	Check(t, err)
	Check(t, next.Close())
}

func TestDefaultAddresses(t *testing.T) {
	for command, want := range map[serveCommand][]string{
		{}:                {"127.0.0.1:8080", "127.0.0.1:8081"},
		{Classroom: true}: {":8080", ":8081"},
		{Addr: ":9000"}:   {":9000"},
	} {
		if got := command.addresses(2); !slices.Equal(got, want) {
			t.Errorf("%+v tries %v, want %v", command, got, want)
		}
	}
}
