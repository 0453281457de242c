package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The parts of WebAssembly's binary format that tuning touches.

const moduleHeader = "\x00asm\x01\x00\x00\x00"

const (
	customSection   = 0
	importSection   = 2
	functionSection = 3
	codeSection     = 10
	dataSection     = 11
)

// reader takes values from the front of its bytes. It panics if they run out: the input is the linker's.
type reader struct{ rest []byte }

func (r *reader) take(n int) (taken []byte) {
	taken, r.rest = r.rest[:n:n], r.rest[n:]
	return taken
}

func (r *reader) byte() byte { return r.take(1)[0] }

// number reads LEB128. Of a negative number, only the length is right.
func (r *reader) number() (value int) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if value |= int(b&127) << shift; b < 128 {
			return value
		}
	}
}

// sized reads a length, and then that many bytes.
func (r *reader) sized() []byte { return r.take(r.number()) }

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

// appendConstant writes an i32.const that is not negative.
func appendConstant(out []byte, n int) []byte {
	for out = append(out, opI32Const); n >= 64; n >>= 7 {
		out = append(out, byte(n)|128)
	}
	return append(out, byte(n))
}

func appendSized(out, content []byte) []byte {
	return append(appendNumber(out, len(content)), content...)
}

type section struct {
	id      byte
	content []byte
}

func readSections(module []byte) (sections []section, err error) {
	rest, ok := bytes.CutPrefix(module, []byte(moduleHeader))
	if !ok {
		return nil, errors.New("this is not a WebAssembly module")
	}
	for r := (reader{rest}); len(r.rest) > 0; {
		sections = append(sections, section{r.byte(), r.sized()})
	}
	return sections, nil
}

// functionNames gives the name of each function that has one, by the index that calls use.
func functionNames(sections []section) (map[int]string, error) {
	const functionsPart = 1
	for _, s := range sections {
		if r := (reader{s.content}); s.id == customSection && string(r.sized()) == "name" && r.byte() == functionsPart {
			list, names := reader{r.sized()}, map[int]string{}
			for range list.number() {
				index := list.number()
				names[index] = string(list.sized())
			}
			return names, nil
		}
	}
	return nil, errors.New("the module has no names of functions: link it without -s")
}
