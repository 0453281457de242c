package grid

import (
	"math"
	"math/bits"
	"slices"

	"strata/engine/internal/board"
	"strata/engine/internal/space"
)

// This file changes nothing but the speed. Most states are plain: all around them is floor, terrain
// or solid wall. Their moves need none of the tests in moves.go, and so no call.

type shortCuts struct {
	// plainWays has, for each cell, the ways that are open; or notPlain if anything else can
	// happen there. It is nil if the rules leave no move so simple.
	plainWays []uint8
	// plainBelow is the least state that could be a goal away from an exit.
	plainBelow space.State
	// even is set if every plain move has the same cost, and changes only the cell.
	even bool
}

const notPlain = 0xff

func (g *Grid) findShortCuts() {
	if g.moves != "4" || g.robots != 1 || g.hasFuel || g.breaksWalls() {
		return
	}
	g.even = !g.faces() && !g.drawn.HasAny(board.IsDigit)
	g.plainWays = make([]uint8, len(g.Cells))
	for cell, onBoard := range g.onBoard {
		var open uint8
		for label := range g.ways {
			if onBoard>>label&1 == 0 {
				continue
			}
			if symbol := g.Cells[cell+g.ways[label].offset]; !g.isSpecial[symbol] {
				open |= 1 << label
			} else if symbol != board.Wall {
				open = notPlain
			}
		}
		g.plainWays[cell] = open
	}
	for _, exit := range g.Exits {
		g.plainWays[exit] = notPlain
	}
	switch {
	case g.goal.exit:
		g.plainBelow = math.MaxUint64
	case g.goal.coins:
		g.plainBelow = g.coins.Add(0, 1<<len(g.coinCells)-1)
	default:
		g.plainBelow = g.keys.Add(0, 1<<len(g.keyNames)-1)
	}
}

// ExpandAll implements space.Batcher.
func (g *Grid) ExpandAll(states []space.State, moves []space.Move) ([]space.Move, int) {
	if g.plainWays == nil {
		return g.expand(states, moves, true)
	}
	moves = slices.Grow(moves, 4*len(states))
	for done := 0; ; done++ {
		if g.even {
			moves, done = g.expandEven(states, done, moves)
		} else {
			moves, done = g.expandUneven(states, done, moves)
		}
		if done == len(states) || g.IsGoal(states[done]) {
			return moves, done
		}
		moves = space.AppendMoves(g, states, done, moves)
	}
}

// expandEven starts at states[i], and stops at the first state that is not plain. Each of the four
// moves is written down, and kept by counting it if its way is open, since a branch would be mispredicted.
func (g *Grid) expandEven(states []space.State, i int, moves []space.Move) ([]space.Move, int) {
	n, moves := len(moves), moves[:cap(moves)]
	plain, cost := g.plainWays, int32(g.stepCost)
	ways := (*[4]way)(g.ways)
	for ; i < len(states); i++ {
		from := states[i]
		open := int(plain[from%space.State(len(plain))])
		if open == notPlain || from >= g.plainBelow {
			break
		}
		moves[n] = space.Move{To: from + space.State(ways[0].offset), Cost: cost, Label: 0, From: uint16(i)}
		n += open & 1
		moves[n] = space.Move{To: from + space.State(ways[1].offset), Cost: cost, Label: 1, From: uint16(i)}
		n += open >> 1 & 1
		moves[n] = space.Move{To: from + space.State(ways[2].offset), Cost: cost, Label: 2, From: uint16(i)}
		n += open >> 2 & 1
		moves[n] = space.Move{To: from + space.State(ways[3].offset), Cost: cost, Label: 3, From: uint16(i)}
		n += open >> 3
	}
	return moves[:n], i
}

// expandUneven is expandEven with terrain and turns.
func (g *Grid) expandUneven(states []space.State, i int, moves []space.Move) ([]space.Move, int) {
	n, moves := len(moves), moves[:cap(moves)]
	plain, cells := g.plainWays, g.Cells
	ways := (*[4]way)(g.ways)
	perFacing := g.facing.Add(0, 1)
	for ; i < len(states); i++ {
		from := states[i]
		cell := int(from % space.State(len(plain)))
		open := int(plain[cell])
		if open == notPlain || from >= g.plainBelow {
			break
		}
		// The facing and the run are the highest digits of one robot's state.
		stance := from / perFacing
		turns, run := &g.turns[stance%4], int(stance/4)
		open &= int(g.waysAfter(turns, run))
		for ; open != 0; open &= open - 1 {
			label := bits.TrailingZeros64(uint64(open)) % 4
			turn, offset := &turns.by[label], ways[label].offset
			moves[n] = space.Move{
				To: turn.apply(from+space.State(offset), run), Cost: g.entryCost[cells[cell+offset]] + turn.cost,
				Label: uint16(label), From: uint16(i),
			}
			n++
		}
	}
	return moves[:n], i
}
