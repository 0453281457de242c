package main

import "slices"

// Go compiles a function to numbered pieces inside one loop:
//
//	block                       leaving this one unwinds the stack, to switch goroutines
//	  loop
//	    block … block           one for each piece
//	      br_table (local 0)    local 0 is the place to go to: 0 for a call, more for a resumption
//	    end  piece 0
//	    end  piece 1 …
//	  end
//	end
//
// Every jump, even that of an `if`, sets local 0 and goes round the loop. A function is that shape, read back.
type function struct {
	// opening declares the locals, and loads the stack pointer into one.
	opening []byte
	// pieceAt gives the piece for each value of local 0.
	pieceAt []int
	pieces  []piece
	unwinds bool
}

// piece is a run of code that is entered only at its top. Unless it ends in a jump, it runs on into the next.
type piece []step

type step struct {
	instruction
	kind stepKind
	// depth is the number of blocks that the piece itself has open here.
	depth int
	// to is the piece that a jump leads to. The jump's op is opBr or opBrIf.
	to int
}

type stepKind int

const (
	plain stepKind = iota
	jump
	unwind
)

const placeLocal = 0

// readFunction gives nil if the body has no jumps, or is assembly of some other shape.
func readFunction(body []byte) (*function, error) {
	r := reader{body}
	for range r.number() {
		r.number()
		r.byte()
	}
	code, err := decode(r.rest)
	if err != nil || !startsWith(code, opGlobalGet, opLocalSet) {
		return nil, err
	}
	f := &function{opening: body[:len(body)-len(r.rest)+len(code[0].bytes)+len(code[1].bytes)]}
	code = code[2:]
	if f.unwinds = startsWith(code, opBlock); f.unwinds {
		code = code[1:]
	}
	if !startsWith(code, opLoop, opBlock) {
		return nil, nil
	}
	count := slices.IndexFunc(code[1:], func(i instruction) bool { return i.op != opBlock })
	if code = code[1+count:]; !startsWith(code, opLocalGet, opBrTable, opEnd) {
		return nil, nil
	}
	table := reader{code[1].bytes[1:]}
	for range table.number() + 1 {
		f.pieceAt = append(f.pieceAt, table.number())
	}
	code = code[3:]
	for len(f.pieces) < count {
		var p piece
		if p, code = f.readPiece(code, count-1-len(f.pieces)); p == nil {
			return nil, nil
		}
		f.pieces = append(f.pieces, p)
	}
	return f, nil
}

// readPiece reads up to the piece's `end`. Between it and the loop stand the blocks of the later pieces.
func (f *function) readPiece(code []instruction, later int) (p piece, rest []instruction) {
	p = piece{}
	for depth := 0; ; code = code[1:] {
		s := step{instruction: code[0], depth: depth}
		loop := depth + later
		switch {
		case startsWith(code, opIf, opI32Const, opLocalSet, opBr, opEnd) && code[2].arg == placeLocal && code[3].arg == loop+1:
			s.kind, s.op, s.to, code = jump, opBrIf, f.pieceFor(code[1].arg), code[4:]
		case startsWith(code, opI32Const, opLocalSet, opBr) && code[1].arg == placeLocal && code[2].arg == loop:
			s.kind, s.op, s.to, code = jump, opBr, f.pieceFor(code[0].arg), code[2:]
		case s.op == opBrIf && s.arg == loop+1:
			s.kind = unwind
		case s.op == opBrTable, (s.op == opBr || s.op == opBrIf) && s.arg >= depth:
			return nil, nil
		case s.opens():
			depth++
		case s.op == opEnd && depth == 0:
			return p, code[1:]
		case s.op == opEnd:
			depth--
		}
		p = append(p, s)
	}
}

func (f *function) pieceFor(place int) int { return f.pieceAt[min(place, len(f.pieceAt)-1)] }

// runsOn reports whether a piece can run on into the next.
func (f *function) runsOn(p int) bool {
	return p+1 < len(f.pieces) && !slices.ContainsFunc(f.pieces[p], func(s step) bool {
		return s.depth == 0 && (s.op == opBr || s.op == opReturn || s.op == opUnreachable)
	})
}

// successors lists, for each piece, those that it can lead to.
func (f *function) successors() [][]int {
	next := make([][]int, len(f.pieces))
	for from, p := range f.pieces {
		for _, s := range p {
			if s.kind == jump {
				next[from] = append(next[from], s.to)
			}
		}
		if f.runsOn(from) {
			next[from] = append(next[from], from+1)
		}
	}
	return next
}
