package search

import (
	"math/big"

	"strata/engine/internal/space"
)

// BruteForce is what one does without the idea of a state: open each possible set of walls in turn,
// and run a plain BFS on the result.
var BruteForce = &Algorithm{
	Name: "brute-force", Label: "Brute force", Frontier: "none", exacting: true,
	noPruning: "dominance does not combine with brute force, whose searches carry no budget to compare",
	refusal: func(puzzle space.Puzzle) string {
		drillable, ok := puzzle.(space.Drillable)
		if !ok {
			return "brute force tries sets of walls, so it needs a grid with a number of breaks"
		}
		if _, _, why := drillable.Breaks(); why != "" {
			return "brute force tries sets of walls, so it needs " + why
		}
		return needsEqualCosts("brute force", puzzle)
	},
	start: startBruteForce,
}

// Past either of these, brute force stops before it starts.
const (
	MaxWallSets = 1_000_000
	MaxWallWork = 1_000_000_000 // sets × cells
)

type bruteForce struct {
	*Run
	drillable space.Drillable
	walls     []int
	sets      int

	searches, expanded, discovered int
	// bests lists the searches, from 1, that beat all those before them.
	bests []Best
}

// Best is a search of brute force that found a cheaper route than any before it.
type Best struct {
	Search int
	Cost   int64
}

// WallSets counts the ways to open at most budget of the walls. It gives nil if that has
// more than 1,000 digits.
func WallSets(walls, budget int) *big.Int {
	tooMany := new(big.Int).Exp(big.NewInt(10), big.NewInt(1000), nil)
	total, ofSize := big.NewInt(1), big.NewInt(1)
	for size := 1; size <= min(budget, walls); size++ {
		ofSize.Mul(ofSize, big.NewInt(int64(walls-size+1))).Quo(ofSize, big.NewInt(int64(size)))
		if total.Add(total, ofSize).Cmp(tooMany) >= 0 {
			return nil
		}
	}
	return total
}

func startBruteForce(r *Run) stepper {
	drillable := r.Puzzle.(space.Drillable)
	walls, budget, _ := drillable.Breaks()
	b := &bruteForce{Run: r, drillable: drillable, walls: drillable.Walls()}
	sets, sheet := WallSets(walls, budget), r.Puzzle.Sheet()
	if sets != nil && sets.Cmp(big.NewInt(MaxWallSets)) <= 0 && int(sets.Int64())*sheet.Rows*sheet.Columns <= MaxWallWork {
		b.sets = int(sets.Int64())
	} else {
		r.Status = Stopped
	}
	return b
}

func (b *bruteForce) advance(steps int) {
	for ; steps > 0 && b.Status == Running; steps-- {
		b.searches++
		trial, _ := b.try(b.searches)
		b.expanded += trial.Expanded()
		b.discovered += trial.Discovered()

		switch {
		case trial.Status == Stopped:
			b.Status = Stopped
		case trial.Status == Found && (b.goal == NoEntry || trial.Cost() < b.Log.Cost(b.goal)):
			b.Log, b.goal = trial.Log, trial.goal
			b.bests = append(b.bests, Best{b.searches, trial.Cost()})
		}
		if b.searches == b.sets {
			b.exhausted()
		}
	}
}

// try runs the nth search, from 1. Search 0 is the first one, not yet begun.
func (b *bruteForce) try(n int) (trial *Run, opened []int) {
	opened = nthSubset(b.walls, max(n-1, 0))
	drilled := b.drillable.Drilled(opened)
	trial = Start(drilled, Plain(drilled, b.Limit))
	if n > 0 {
		trial.Advance(Endless)
	}
	return trial, opened
}

// nthSubset gives the nth subset, from 0: the smaller sets first, and each size in dictionary order.
// Since any one can be made alone, none is stored.
func nthSubset(items []int, n int) []int {
	size := 0
	for ; n >= binomial(len(items), size); size++ {
		n -= binomial(len(items), size)
	}
	subset := make([]int, 0, size)
	for i := 0; len(subset) < size; i++ {
		if startingHere := binomial(len(items)-i-1, size-len(subset)-1); n < startingHere {
			subset = append(subset, items[i])
		} else {
			n -= startingHere
		}
	}
	return subset
}

func binomial(n, k int) int {
	ways := 1
	for i := 1; i <= k; i++ {
		ways = ways * (n - i + 1) / i
	}
	return ways
}

// Trial is one search of brute force, run again.
type Trial struct {
	*Run
	Opened []int
	// Sets is the number of searches in all, or 0 if there are too many to start.
	Sets int
	// Best is the best so far, this one included. Its Search is 0 if none has found a route.
	Best Best
}

// Trial replays one step of a brute-force run.
func (r *Run) Trial(step int) Trial {
	b := r.stepper.(*bruteForce)
	trial := Trial{Sets: b.sets}
	trial.Run, trial.Opened = b.try(step)
	for _, best := range b.bests {
		if best.Search <= step {
			trial.Best = best
		}
	}
	return trial
}
