// This program leaves and re-enters its loops in every way that Go can, and prints what they add up to.
package main

import (
	"fmt"
	"iter"
	"runtime"
)

// deep outgrows its stack in the middle of a loop.
func deep(n int) (sum int) {
	var padding [64]int
	for i := range padding {
		if padding[i] = n * i; i == 31 && n > 0 {
			sum += deep(n - 1)
		}
		sum += padding[i] % 7
	}
	return sum
}

// recovers panics in the middle of a loop, by an index and by a nil pointer.
func recovers(stop int, p *int) (sum int) {
	defer func() {
		if recover() != nil {
			sum = -sum
		}
	}()
	items := []int{3, 1, 4, 1, 5}
	for i := range stop {
		if sum += items[i]; i == 2 {
			sum += *p
		}
	}
	return sum
}

// tangled is a loop with two ways in.
func tangled(n int) (sum int) {
	if n%2 == 0 {
		goto second
	}
first:
	sum += n
second:
	sum ^= n << 2
	if n--; n > 0 {
		goto first
	}
	return sum
}

// switches changes goroutine, and collects garbage, inside nested loops.
func switches() (sum int) {
	next, stop := iter.Pull(func(yield func([]int) bool) {
		for i := 1; yield(make([]int, i)); i++ {
		}
	})
	defer stop()
outer:
	for i := range 40 {
		for j := range i {
			items, _ := next()
			switch sum += len(items) * j; {
			case j == 17:
				runtime.GC()
				continue outer
			case sum > 900_000:
				break outer
			}
		}
	}
	return sum
}

func main() {
	fmt.Println(deep(900), recovers(5, new(2)), recovers(9, new(2)), recovers(4, nil), tangled(30), tangled(31), switches())
}
