package search

import "strata/engine/internal/space"

// movesTo makes starts look like free moves, to be offered from NoEntry.
func movesTo(starts []space.State) (moves []space.Move) {
	for _, start := range starts {
		moves = append(moves, space.Move{To: start})
	}
	return moves
}

// offerAll puts the end of each move before the visited set, and logs those that it lets in.
// If that ends the run, it returns the parent whose move did so.
func (r *Run) offerAll(parents []Entry, moves []space.Move) (last Entry) {
	log, visited := &r.Log, r.visited
	ofParents := r.detailsOf(parents)
	earlyGoal := r.Mistake == space.EarlyGoal
	if len(parents) > 1 && !log.inOrder && visited.array != nil && r.Choice.IsWhole() {
		moves = r.dropDearer(moves, ofParents)
	}
	log.reserve(len(moves))

	for i := range moves {
		move := &moves[i]
		parent, before := parents[move.From], &ofParents[move.From]
		cost, length := before.cost+int64(move.Cost), before.moves+1
		slot := visited.slot(r.Choice.Key(move.To), length)
		rival := *slot - 1

		stopEarly := earlyGoal && r.Puzzle.IsGoal(move.To)
		if !stopEarly {
			if rival != NoEntry && !r.displaces(rival, parent, cost) {
				continue
			}
			if r.dominance != nil && r.dominance.refuses(parent, move.To, cost) {
				continue
			}
		}
		entry := Entry(log.states.len)
		if int(entry) == r.Limit {
			r.Status = Stopped
			return parent
		}

		log.states.pushReserved(move.To)
		log.parents.pushReserved(parent)
		if !log.brief {
			log.details.pushReserved(detail{cost: cost, moves: length})
		}
		if rival != NoEntry {
			log.repeat(entry, rival)
		}
		if rival == NoEntry || !visited.keepsFirst {
			visited.fill(slot, entry)
		}
		if r.dominance != nil {
			r.dominance.add(entry)
		}
		if stopEarly {
			r.found(entry)
			return parent
		}
	}
	return NoEntry
}

// offerUnseen is offerAll for a visited set of bits.
func (r *Run) offerUnseen(parents []Entry, moves []space.Move) {
	log, seen, kept := &r.Log, r.seen, 0
	for _, move := range moves {
		moves[kept] = move
		kept += seen.add(move.To)
	}
	if room := r.Limit - log.Len(); kept > room {
		r.Status, kept = Stopped, room
	}
	ofParents := r.detailsOf(parents)
	log.reserve(kept)
	for moves = moves[:kept]; len(moves) > 0; {
		states, from, details := log.extend(len(moves))
		for i := range states {
			move := &moves[i]
			before := &ofParents[move.From]
			states[i], from[i] = move.To, parents[move.From]
			details[i] = detail{cost: before.cost + int64(move.Cost), moves: before.moves + 1}
		}
		moves = moves[len(states):]
	}
}

// dropDearer changes nothing but the speed: it weeds out the moves to states already known at no
// greater cost. Most of the work is waiting for memory, and a loop with no branch overlaps the waits.
func (r *Run) dropDearer(moves []space.Move, ofParents []detail) []space.Move {
	array, details, kept := r.visited.array, &r.Log.details, 0
	for i := range moves {
		move := moves[i]
		rival := int(array[move.To]) - 1
		known := details.ref(rival &^ (rival >> 63)).cost // entry 0 stands in for none
		extra := ofParents[move.From].cost + int64(move.Cost) - known
		moves[kept] = move
		kept += int(uint64(int64(rival)|extra) >> 63) // kept if either is negative
	}
	return moves[:kept]
}

// detailsOf takes a batch of entries, or NoEntry alone for the starts.
func (r *Run) detailsOf(parents []Entry) []detail {
	details := r.ofParents[:0]
	switch {
	case len(parents) == 1 && parents[0] == NoEntry:
		details = append(details, detail{moves: -1})
	case r.Log.brief:
		for _, parent := range parents {
			details = append(details, r.Log.detailFromLevel(parent))
		}
	default:
		details = r.Log.details.pick(parents, details)
	}
	r.ofParents = details
	return details
}

// displaces reports whether an offer is stored although its key has been seen, as rival.
func (r *Run) displaces(rival, parent Entry, cost int64) bool {
	if r.Log.inOrder {
		// BFS marks a state as it is queued. Marking late misses all that are still behind the head.
		return r.Mistake == space.LateMark && rival > parent
	}
	// No start is cheaper than another, so a cheaper offer has a parent.
	return cost < r.Log.details.at(int(rival)).cost && r.Log.TakenAt(rival) > r.Log.TakenAt(parent) && r.Mistake != space.EarlyClose
}
