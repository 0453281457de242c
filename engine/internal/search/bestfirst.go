package search

import (
	"slices"

	"strata/engine/internal/space"
)

// frontier holds the entries that wait to be taken. Its order is all that sets 0-1 BFS, Dijkstra,
// A* and the layer-by-layer search apart.
type frontier interface {
	// push adds the entries from first up to end.
	push(first, end Entry)
	// next shows the best entry, and any after it that nothing they offer could overtake.
	next() []Entry
	// remove takes out the first n of those.
	remove(n int)
	// priority orders any two entries that wait together: the less is taken first, then the earlier.
	priority(Entry) priority
}

// bestFirst always takes the best entry of its frontier. Like BFS, it takes several at a time where
// that changes nothing.
type bestFirst struct {
	*Run
	frontier frontier
	// exhaustive searches go on past a goal, since a later one may be cheaper.
	exhaustive bool

	// Reused, so that the loop allocates nothing.
	batch  []Entry
	states []space.State
	moves  []space.Move
}

func startBestFirst(r *Run, f frontier) *bestFirst {
	b := &bestFirst{Run: r, frontier: f, batch: []Entry{NoEntry}, moves: movesTo(r.Puzzle.Starts())}
	if r.seen == nil {
		r.visited = newVisitedSet(r.Choice, r.Mistake, &r.Log)
	}
	b.offerMoves()
	return b
}

func (b *bestFirst) advance(steps int) {
	for end := b.Log.steps + min(steps, Endless-b.Log.steps); b.Log.steps < end && b.Status == Running; {
		passed, isGoal := b.gather(min(end-b.Log.steps, maxBatch))
		if b.Mistake == space.EarlyGoal || b.Log.Len()+len(b.moves) > b.Limit {
			passed, isGoal = b.gather(1) // the run may end in the middle of a step
		}
		b.frontier.remove(passed)
		b.Log.take(b.batch)
		if isGoal {
			b.reachGoal(b.batch[len(b.batch)-1])
		}
		b.offerMoves()
	}
}

// gather fills the batch and its moves from up to n of the frontier's next entries, and says how
// many of those it has passed. The batch ends at the first goal.
func (b *bestFirst) gather(n int) (passed int, endsInGoal bool) {
	next := b.frontier.next()
	next = next[:min(n, len(next))]
	batch := b.batch[:0]
	for _, e := range next {
		// A waiting entry is closed only if a cheaper offer has replaced it. Many runs have none to look for.
		if b.Log.repeats.len == 0 || !b.Log.isClosed(e) {
			batch = append(batch, e)
		}
	}
	states := b.Log.states.pick(batch, b.states)
	var expanded int
	b.batch, b.states = batch, states
	if b.moves, expanded = space.ExpandAll(b.Puzzle, states, b.moves[:0]); expanded == len(batch) {
		return len(next), false
	}
	b.batch = batch[:expanded+1]
	return slices.Index(next, batch[expanded]) + 1, true
}

func (b *bestFirst) offerMoves() {
	first := Entry(b.Log.Len())
	if b.seen != nil {
		b.offerUnseen(b.batch, b.moves)
	} else {
		b.offerAll(b.batch, b.moves)
	}
	b.frontier.push(first, Entry(b.Log.Len()))
	if b.Log.waiting() == 0 {
		b.exhausted()
	}
}

func (b *bestFirst) reachGoal(entry Entry) {
	if !b.exhaustive {
		b.found(entry)
	} else if b.goal == NoEntry || b.Log.Cost(entry) < b.Log.Cost(b.goal) {
		b.goal = entry
	}
}
