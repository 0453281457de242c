package main

import "slices"

// label names an open block, so that a branch can find how far out it is.
type label struct {
	role  labelRole
	piece int
}

type labelRole int

const (
	before    labelRole = iota // a block that ends where the piece starts
	loopAt                     // a loop that starts with the piece
	dispatch                   // Go's loop
	unwinding                  // Go's outermost block
)

type writer struct {
	*function
	out  []byte
	open []label
}

// resumable gives a body in Go's shape, except that a jump forwards is a plain branch.
func (f *function) resumable() []byte { return f.write((*writer).dispatching) }

// looping gives a body with real loops. It can be entered only at its top, so it hands a
// resumption to the function with this index.
func (f *function) looping(flow *flow, resumable int) []byte {
	return f.write(func(w *writer) {
		w.out = append(w.out, opLocalGet, placeLocal, opIf, noResult, opLocalGet, placeLocal, opCall)
		w.out = append(appendNumber(w.out, resumable), opReturn, opEnd)
		w.nested(flow, 0)
	})
}

func (f *function) write(pieces func(*writer)) []byte {
	w := &writer{function: f, out: slices.Clone(f.opening)}
	if f.unwinds {
		w.begin(opBlock, label{role: unwinding})
	}
	pieces(w)
	w.out = append(w.out, opUnreachable)
	if f.unwinds {
		w.end()
		w.out = appendConstant(w.out, 1)
	}
	return append(w.out, opEnd)
}

func (w *writer) dispatching() {
	w.begin(opLoop, label{role: dispatch})
	for p := range slices.Backward(w.pieces) {
		w.begin(opBlock, label{before, p})
	}
	w.out = appendNumber(append(w.out, opLocalGet, placeLocal, opBrTable), len(w.pieceAt)-1)
	for _, p := range w.pieceAt {
		w.out = appendNumber(w.out, p)
	}
	for p := range w.pieces {
		w.end()
		w.piece(p)
	}
	w.end()
}

// nested writes a piece and then those that it dominates, each after a block that branches can
// leave to reach it. This is the method of Norman Ramsey's "Beyond Relooper" (2022).
func (w *writer) nested(flow *flow, p int) {
	if flow.startsLoop[p] {
		w.begin(opLoop, label{loopAt, p})
		defer w.end()
	}
	for _, child := range slices.Backward(flow.children[p]) {
		w.begin(opBlock, label{before, child})
	}
	w.piece(p)
	if w.runsOn(p) {
		w.jump(step{instruction: instruction{op: opBr}, to: p + 1})
	} else {
		w.out = append(w.out, opUnreachable)
	}
	for _, child := range flow.children[p] {
		w.end()
		w.nested(flow, child)
	}
}

func (w *writer) piece(p int) {
	for _, s := range w.pieces[p] {
		switch s.kind {
		case jump:
			w.jump(s)
		case unwind:
			w.branch(s, label{role: unwinding})
		default:
			w.out = append(w.out, s.bytes...)
		}
	}
}

func (w *writer) jump(s step) {
	for _, target := range []label{{before, s.to}, {loopAt, s.to}} {
		if slices.Contains(w.open, target) {
			w.branch(s, target)
			return
		}
	}
	w.out = append(appendConstant(w.out, slices.Index(w.pieceAt, s.to)), opLocalSet, placeLocal)
	w.branch(s, label{role: dispatch})
}

func (w *writer) branch(s step, target label) {
	outwards := len(w.open) - 1 - slices.Index(w.open, target)
	w.out = appendNumber(append(w.out, s.op), s.depth+outwards)
}

func (w *writer) begin(op byte, l label) {
	w.out, w.open = append(w.out, op, noResult), append(w.open, l)
}

func (w *writer) end() { w.out, w.open = append(w.out, opEnd), w.open[:len(w.open)-1] }
