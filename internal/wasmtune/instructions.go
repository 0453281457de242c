package main

import "fmt"

const (
	opUnreachable  = 0x00
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Eqz       = 0x45
	opLastNumeric  = 0xc4
	opExtended     = 0xfc

	noResult = 0x40 // the type of a block
)

type instruction struct {
	op byte
	// arg is the first number after the opcode, if there is one.
	arg   int
	bytes []byte
}

func (i instruction) opens() bool { return i.op == opBlock || i.op == opLoop || i.op == opIf }

// decode knows the instructions that Go's assembler can write.
func decode(code []byte) (list []instruction, err error) {
	for r := (reader{code}); len(r.rest) > 0; {
		start := r.rest
		i := instruction{op: r.byte()}
		switch op := i.op; {
		case i.opens(), op == opBr, op == opBrIf, op == opCall, opLocalGet <= op && op <= opGlobalSet, opMemorySize <= op && op <= opI64Const:
			i.arg = r.number()
		case op == opCallIndirect, opFirstLoad <= op && op <= opLastStore:
			i.arg, _ = r.number(), r.number()
		case op == opBrTable:
			for range r.number() + 1 {
				r.number()
			}
		case op == opF32Const:
			r.take(4)
		case op == opF64Const:
			r.take(8)
		case op == opExtended:
			const memoryCopy, memoryFill = 10, 11
			i.arg = r.number()
			r.take(map[int]int{memoryCopy: 2, memoryFill: 1}[i.arg])
		case op > opLastNumeric:
			return nil, fmt.Errorf("unknown opcode %#x", op)
		}
		i.bytes = start[:len(start)-len(r.rest)]
		list = append(list, i)
	}
	return list, nil
}

// startsWith reports whether the first instructions have these opcodes.
func startsWith(list []instruction, ops ...byte) bool {
	for i, op := range ops {
		if i == len(list) || list[i].op != op {
			return false
		}
	}
	return true
}
