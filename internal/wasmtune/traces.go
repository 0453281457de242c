package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

// The layouts of pcHeader and _func in Go's runtime. Go changes the signature when it changes them.
const (
	tableSignature = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctions, headerNames, headerUnits, headerFiles, headerValues, headerRecords = 8, 32, 40, 48, 56, 64

	recordName, recordStack, recordFile, recordLine                  = 4, 16, 20, 24
	recordTableCount, recordStartLine, recordDataCount, recordTables = 28, 36, 43, 44
)

// From internal/abi: the tables and data on inlined calls and on arguments, which only traces read.
var tracedTables, tracedData = []int{2, 3}, []int{3, 5, 6}

// blankTraces erases the names, files and lines of functions. It keeps what the collector and the
// growing of stacks need: frame sizes and the other per-address tables. It reports false, and
// changes nothing, if this Go lays out its table in a new way.
func blankTraces(memory []byte) bool {
	base := bytes.Index(memory, []byte(tableSignature))
	if base < 0 {
		return false
	}
	table := memory[base:]
	get := func(at int) int { return int(binary.LittleEndian.Uint32(table[at:])) }
	set := func(at int, value uint32) { binary.LittleEndian.PutUint32(table[at:], value) }
	names, values, records := get(headerNames), get(headerValues), get(headerRecords)

	kept := make([]byte, records-values)
	keep := func(offset int) {
		if offset != 0 {
			copy(kept[offset:], valueTable(table[values+offset:]))
		}
	}
	const runtimeName = "runtime." // The runtime tells its own goroutines by this prefix.
	for i := range get(headerFunctions) {
		record := records + get(records+8*i+4)
		inRuntime := bytes.HasPrefix(table[names+get(record+recordName):], []byte(runtimeName))
		for _, field := range []int{recordName, recordFile, recordLine, recordStartLine} {
			set(record+field, 0)
		}
		if inRuntime {
			set(record+recordName, 1)
		}
		keep(get(record + recordStack))
		tables := get(record + recordTableCount)
		for t := range tables {
			if at := record + recordTables + 4*t; slices.Contains(tracedTables, t) {
				set(at, 0)
			} else {
				keep(get(at))
			}
		}
		for _, data := range tracedData {
			if data < int(table[record+recordDataCount]) {
				set(record+recordTables+4*(tables+data), math.MaxUint32)
			}
		}
	}
	clear(table[names:get(headerUnits)])
	copy(table[names+1:], runtimeName)
	clear(table[get(headerFiles):values])
	copy(table[values:], kept)
	return true
}

// valueTable cuts out one table: pairs of numbers, ended by a zero in place of any pair but the first.
func valueTable(from []byte) []byte {
	for r := (reader{from}); ; {
		r.number()
		r.number()
		if r.rest[0] == 0 {
			return from[:len(from)-len(r.rest)]
		}
	}
}
