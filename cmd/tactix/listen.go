package main

import (
	"fmt"
	"net"
	"time"
)

// listen listens on the first of the addresses that is free.
func listen(addresses []string) (listener net.Listener, err error) {
	for _, address := range addresses {
		listener, err = listenIfFree(address)
		if err == nil {
			return listener, nil
		}
	}
	return nil, fmt.Errorf("%w; choose another address with --addr", err)
}

// listenIfFree dials the port first. Windows and macOS let :8080 and 127.0.0.1:8080
// belong to two programs, and the address that we print could then lead to the other.
func listenIfFree(address string) (net.Listener, error) {
	addr, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, err
	}
	local := *addr
	if local.IP == nil || local.IP.IsUnspecified() {
		local.IP = net.IPv4(127, 0, 0, 1)
	}
	if local.Port != 0 && local.IP.IsLoopback() {
		if conn, err := net.DialTimeout("tcp", local.String(), 250*time.Millisecond); err == nil {
			conn.Close()
			return nil, fmt.Errorf("address already in use: another program answers at %v", &local)
		}
	}
	return net.Listen("tcp", address)
}
