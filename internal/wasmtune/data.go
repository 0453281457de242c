package main

import (
	"errors"
	"math"
)

// joinSegments gives the memory that a data section fills, and the address at which that starts.
// The linker cuts it into tens of thousands of segments, to skip runs of zeros, but their headers
// compress far worse than the zeros would.
func joinSegments(content []byte) (start int, memory []byte, err error) {
	r, start := reader{content}, math.MaxInt32
	for range r.number() {
		opening, address := string(r.take(2)), r.number()
		if opening != string([]byte{0, opI32Const}) || r.byte() != opEnd {
			return 0, nil, errors.New("a data segment is not as Go's linker writes them")
		}
		segment := r.sized()
		memory = append(memory, make([]byte, max(0, address+len(segment)-len(memory)))...)
		copy(memory[address:], segment)
		start = min(start, address)
	}
	return start, memory[start:], nil
}

func oneSegment(start int, memory []byte) []byte {
	return appendSized(append(appendConstant([]byte{1, 0}, start), opEnd), memory)
}
