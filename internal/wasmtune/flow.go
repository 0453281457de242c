package main

import "slices"

// flow is how control passes between the pieces of a function that was entered at its top.
type flow struct {
	// children has the pieces that each is the nearest dominator of, every one before any that it leads to.
	children   [][]int
	startsLoop []bool
}

// findLoops gives nil if there is no loop, or if one has two ways in, which WebAssembly cannot say.
func findLoops(successors [][]int) *flow {
	order, rank := reversePostorder(successors)
	// nearest is each piece's nearest dominator. Jumps backwards cannot change that if every loop has one way in.
	nearest := slices.Repeat([]int{-1}, len(successors))
	common := func(a, b int) int {
		for a != b {
			if rank[a] < rank[b] {
				a, b = b, a
			}
			a = nearest[a]
		}
		return a
	}

	f := &flow{make([][]int, len(successors)), make([]bool, len(successors))}
	for _, from := range order {
		if from != 0 {
			f.children[nearest[from]] = append(f.children[nearest[from]], from)
		}
		for _, to := range successors[from] {
			switch {
			case rank[to] <= rank[from] && common(from, to) != to:
				return nil
			case rank[to] <= rank[from]:
				f.startsLoop[to] = true
			case nearest[to] < 0:
				nearest[to] = from
			default:
				nearest[to] = common(nearest[to], from)
			}
		}
	}
	if !slices.Contains(f.startsLoop, true) {
		return nil
	}
	return f
}

// reversePostorder lists what can be reached from 0, so that only the jumps that close loops lead backwards.
func reversePostorder(successors [][]int) (order, rank []int) {
	seen := make([]bool, len(successors))
	var visit func(int)
	visit = func(p int) {
		seen[p] = true
		for _, next := range successors[p] {
			if !seen[next] {
				visit(next)
			}
		}
		order = append(order, p)
	}
	visit(0)
	slices.Reverse(order)
	rank = make([]int, len(successors))
	for i, p := range order {
		rank[p] = i
	}
	return order, rank
}
