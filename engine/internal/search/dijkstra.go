package search

import "strata/engine/internal/space"

// Dijkstra takes the state that has cost least so far.
var Dijkstra = &Algorithm{
	Name: "dijkstra", Label: "Dijkstra", Frontier: "heap",
	start: func(r *Run) stepper {
		// Offers come from ever dearer states. So if every move to a state costs the same, its
		// first offer is its cheapest, and it is enough to know that the state has been seen.
		if terrain, ok := r.Puzzle.(space.Terrain); ok && terrain.CostsByEnd() && r.bitsSuffice() {
			r.seen = newBitSet(r.Choice.Span())
		}
		return startBestFirst(r, &priorityQueue{log: &r.Log})
	},
}
