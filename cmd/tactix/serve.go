package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/web"
)

const defaultPort = 8080

type serveCommand struct {
	Addr      string `help:"Where to listen; port 0 takes any free port. By default 127.0.0.1:8080, which only this computer can reach." placeholder:"HOST:PORT"`
	Lang      string `help:"The language that / leads to: ${languages}. By default the one that the browser asks for." enum:",${languages}" default:"" placeholder:"CODE"`
	Classroom bool   `help:"Listen on the local network, and show the address and a QR code for the class."`
	Verbose   bool   `help:"Log every request, not only failures."`
}

func (c serveCommand) Run(ctx context.Context, p *program) error {
	return c.serve(ctx, p, 1, func(string) {})
}

// serve listens on the first of so many ports that is free, tells ready the
// site's address, and returns after a signal.
func (c serveCommand) serve(ctx context.Context, p *program, ports int, ready func(url string)) error {
	if _, _, err := net.SplitHostPort(cmp.Or(c.Addr, ":")); err != nil {
		return inputError{fmt.Errorf("--addr takes a host and a port, as in 127.0.0.1:8080: %w", err)}
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	// Opening the file here reports a bad one before a port is taken.
	if err := p.withDB(ctx, (*tablebase.DB).Check); err != nil {
		return err
	}
	listener, err := listen(c.addresses(ports))
	if err != nil {
		return err
	}
	defer listener.Close()

	level := slog.LevelWarn
	if c.Verbose {
		level = slog.LevelInfo
	}
	opts := web.Options{Lang: c.Lang, Log: slog.New(slog.NewTextHandler(p.stderr, &slog.HandlerOptions{Level: level}))}
	if c.Classroom {
		opts.Classroom = p.classroomURL(listener)
	}
	site, err := web.Open(p.path, opts)
	if err != nil {
		return err
	}
	defer site.Close()
	url := localURL(listener) + "/"
	fmt.Fprintf(p.stdout, "TacTix is at %s\n", url)
	if c.Classroom {
		url += cmp.Or(c.Lang, data.Default) + "/classroom"
		if err := p.showClassroom(opts.Classroom+"/", url); err != nil {
			return err
		}
	}
	p.sayf("Press Ctrl-C to stop.")
	ready(url)
	return site.Serve(ctx, listener)
}

// addresses returns where to listen, the best first.
func (c serveCommand) addresses(ports int) (list []string) {
	if c.Addr != "" {
		return []string{c.Addr}
	}
	host := "127.0.0.1"
	if c.Classroom {
		host = "" // every network
	}
	for i := range ports {
		list = append(list, fmt.Sprintf("%s:%d", host, defaultPort+i))
	}
	return list
}

// localURL returns the address at which this computer reaches the listener.
func localURL(listener net.Listener) string {
	addr := *listener.Addr().(*net.TCPAddr)
	if addr.IP.IsUnspecified() {
		addr.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + addr.String()
}
