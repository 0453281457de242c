package search

import "strata/engine/internal/space"

// BFS takes states in the order that it found them, so it finds the route of fewest moves.
var BFS = &Algorithm{Name: "bfs", Label: "BFS", Frontier: "queue", start: startBFS}

// bfs needs no queue of its own. The log holds the states in the order found, so the queue is the
// part of the log that has not been taken yet, and the number of steps is the queue's head.
type bfs struct {
	*Run

	// Reused, so that the loop allocates nothing.
	moves   []space.Move
	states  []space.State
	parents []Entry
}

const maxBatch = 256

func startBFS(r *Run) stepper {
	b := &bfs{Run: r}
	costs := r.Puzzle.Costs()
	r.Log.inOrder, r.Log.unitCost = true, costs.Least
	r.Log.brief = costs.Equal() && !r.Choice.Has(space.Steps)

	if r.Log.brief && r.bitsSuffice() {
		b.seen = newBitSet(r.Choice.Span())
	} else {
		r.visited = newVisitedSet(r.Choice, r.Mistake, &r.Log)
	}
	b.moves = movesTo(r.Puzzle.Starts())
	b.enqueue(NoEntry)
	b.endIfQueueEmpty()
	return b
}

// advance is the textbook loop, but it takes a batch of states from the queue at a time. That
// changes nothing: what they add goes to the back, so it cannot change what is taken next.
func (b *bfs) advance(steps int) {
	for steps > 0 && b.Status == Running {
		head := Entry(b.Log.steps)
		batch := b.Log.nextInQueue(min(steps, maxBatch))

		var expanded int
		b.moves, expanded = space.ExpandAll(b.Puzzle, batch, b.moves[:0])
		b.Log.steps += expanded
		b.enqueue(head)

		if expanded < len(batch) && b.Status == Running {
			b.Log.steps++
			b.found(head + Entry(expanded))
		}
		b.endIfQueueEmpty()
		steps -= expanded
	}
}

// enqueue adds the states that the batch's moves lead to, unless they have been seen.
func (b *bfs) enqueue(head Entry) {
	if b.seen == nil {
		b.offerEach(head)
		return
	}
	states, parents := b.keepUnseen(head)
	if room := b.Limit - b.Log.Len(); len(states) > room {
		b.Status, b.Log.steps = Stopped, int(parents[room])+1
		states, parents = states[:room], parents[:room]
	}
	b.Log.addAll(states, parents)
}

// keepUnseen marks the end of each move as seen, and lists those that were not yet. Each is written
// down, and kept by counting it, since a branch here would be mispredicted half of the time.
func (b *bfs) keepUnseen(head Entry) ([]space.State, []Entry) {
	if len(b.states) < len(b.moves) {
		b.states, b.parents = make([]space.State, cap(b.moves)), make([]Entry, cap(b.moves))
	}
	seen, states, parents, kept := b.seen, b.states, b.parents, 0
	for i := range b.moves {
		move := &b.moves[i]
		states[kept], parents[kept] = move.To, head+Entry(move.From)
		kept += seen.add(move.To)
	}
	return states[:kept], parents[:kept]
}

// offerEach is enqueue for a chosen state, pruning or a deliberate mistake.
func (b *bfs) offerEach(head Entry) {
	b.parents = b.parents[:0]
	for e := head; int(e) < b.Log.steps; e++ {
		b.parents = append(b.parents, e)
	}
	if parent := b.offerAll(b.parents, b.moves); b.Status != Running {
		b.Log.steps = int(parent) + 1 // the rest of the batch was never taken
	}
}

func (b *bfs) endIfQueueEmpty() {
	if b.Log.steps == b.Log.Len() {
		b.exhausted()
	}
}
