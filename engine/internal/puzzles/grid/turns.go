package grid

import "strata/engine/internal/space"

// turns is what the facing rules make of the four ways, for a walker that faces one of them.
type turns struct {
	// ahead is the way straight on, and others are the turns that are allowed.
	ahead, others uint8
	by            [4]turn
}

// turn is what going one way does to the facing and the run. Going straight on is a turn by nothing.
type turn struct {
	// change sets the new facing, and adds one to the run.
	change space.State
	// restart is what each move of the run so far is worth in a state, if this turn forgets them.
	restart space.State
	cost    int32
}

func (t *turn) apply(s space.State, run int) space.State {
	return s + t.change - t.restart*space.State(run)
}

func (g *Grid) listTurns() {
	if !g.faces() {
		g.turns[0].others = 0xff
		return
	}
	var oneMove space.State
	if g.maxRun > 0 {
		oneMove = g.run.Add(0, 1)
	}
	for facing := range g.turns {
		turns := &g.turns[facing]
		for label, way := range g.ways {
			quarters := quarterTurns[facing][way.heading]
			turns.by[label] = turn{change: g.facing.Add(oneMove, way.heading-facing), cost: quarters * int32(g.turnCost)}
			if quarters == 0 {
				turns.ahead |= 1 << label
			} else if quarters == 1 || !g.noReverse {
				turns.others |= 1 << label
				turns.by[label].restart = oneMove
			}
		}
	}
}

// waysAfter gives the ways that the facing rules allow after a straight run of this length.
func (r *rules) waysAfter(turns *turns, run int) uint8 {
	ahead, others := turns.ahead, turns.others
	if r.midRun(run) {
		others = 0
	}
	if r.maxRun > 0 && run == r.maxRun {
		ahead = 0
	}
	return ahead | others
}
