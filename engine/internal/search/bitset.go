package search

import "strata/engine/internal/space"

const maxBitSet = 1 << 27 // 16 MB

// bitsSuffice reports whether a search that never finds a cheaper route to a state can get by with
// one bit for each. That takes the right state, a small enough bound, and no pruning or mistake.
func (o Options) bitsSuffice() bool {
	return o.Choice.IsWhole() && o.Choice.KeysBelow(maxBitSet) && !o.Prune && !o.Mistake.InSearch()
}

// bitSet is a set of small integers, one bit each.
type bitSet []uint64

func newBitSet(span uint64) bitSet { return make(bitSet, span/64+1) }

// add gives 1 if the state is new, or else 0.
func (b bitSet) add(s space.State) int {
	word := b[s/64]
	b[s/64] = word | 1<<(s%64)
	return int(^word >> (s % 64) & 1)
}
