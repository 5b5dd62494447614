// Package store reads and writes the tablebase's bbolt file, and trusts none
// of it: bbolt has no checksum on its data, and panics, faults or recurses for
// ever on a damaged page.
//
// README.md in this folder describes the format.
package store

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
)

// Format is the version that this program writes, and the newest that it
// reads. Whatever else a later one changes, it must keep the "format" record.
const Format = 1

// What can be wrong with a file.
var (
	ErrForeign     = errors.New("not a TacTix tablebase")
	ErrNewerFormat = errors.New("the tablebase has a newer format than this program reads")
	ErrDamaged     = errors.New("the tablebase is damaged")
	ErrLocked      = errors.New("another program has locked the tablebase")
)

var (
	headerBucket = []byte("tactix")
	formatKey    = []byte("format")
	manifestKey  = []byte("manifest")
)

func blockKey(ring uint64) []byte { return binary.BigEndian.AppendUint64(make([]byte, 0, 8), ring) }

func checksum(bucket, key, contents []byte) uint32 {
	sum := crc32.Update(crc32.ChecksumIEEE(bucket), crc32.IEEETable, key)
	return crc32.Update(sum, crc32.IEEETable, contents)
}

// appendChecksum appends the checksum to a record's contents.
func appendChecksum(bucket, key, contents []byte) []byte {
	return binary.BigEndian.AppendUint32(contents, checksum(bucket, key, contents))
}

// stripChecksum returns a record's contents, if the checksum is theirs.
func stripChecksum(bucket, key, record []byte) (contents []byte, ok bool) {
	end := len(record) - crc32.Size
	if end < 0 {
		return nil, false
	}
	return record[:end], binary.BigEndian.Uint32(record[end:]) == checksum(bucket, key, record[:end])
}
