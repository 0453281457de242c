package engine_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"strata/engine"
	"strata/engine/internal/reference"
)

// A limit may cut a search short, and must change nothing else: at any limit the steps are those of
// the whole search, and the answer is the same or "stopped".
func TestALimitOnlyStops(t *testing.T) {
	for seed := range uint64(150) {
		text := "search: " + []string{"bfs", "dijkstra", "astar"}[seed%3] + "\n" + reference.Random(seed).Text()
		whole := solve(t, text)
		run, _ := read(t, text).Open()
		for limit := 1; limit <= min(whole.Discovered+2, 40); limit++ {
			got := solve(t, fmt.Sprintf("limit: %d\n%s", limit, text))
			if got.Status != "limit" {
				if reference.JSON(got) != reference.JSON(whole) {
					t.Fatalf("limit %d: got %+v, want %+v\n%s", limit, got, whole, text)
				}
				continue
			}
			before, after := run.Seek(got.Expanded-1).Discovered, run.Seek(got.Expanded).Discovered
			if got.Cost != nil || got.Discovered > min(limit, after) || got.Expanded > 0 && got.Discovered < before {
				t.Fatalf("limit %d: got %+v, and the whole search has %d to %d states at that step\n%s", limit, got, before, after, text)
			}
		}
	}
}

// These outgrow a chunk of the log, and the first size of the hash table many times over.
func TestLargeSearchesAgree(t *testing.T) {
	room := "@a.b.c.d.e\n" + strings.Repeat("..........\n", 8) + ".f.g.h.i.j\n"
	sparse := room + "##########\nklmnopqrst\nuvwxyz...>\n"
	for _, search := range []string{"bfs", "dijkstra"} {
		byArray := solve(t, "search: "+search+"\n"+room+"##########\n.........>\n")
		byHash := solve(t, "search: "+search+"\n"+sparse)
		// Each of 90 floor cells goes with every set of keys, and each of 10 key cells with those that hold it.
		if want := 90*1024 + 10*512; byArray.Discovered != want || byHash.Discovered != want || byHash.Status != "none" {
			t.Errorf("%s discovered %d and %d states, want %d", search, byArray.Discovered, byHash.Discovered, want)
		}
	}
}

// Dijkstra on terrain writes its log a chunk at a time, and A* an entry at a time.
func TestARouteSurvivesManyChunksOfTheLog(t *testing.T) {
	digit := func(row, column int) int { return 1 + (row*row+3*column*column+row*column)%9 }
	var terrain strings.Builder
	for row := range 60 {
		for column := range 60 {
			fmt.Fprint(&terrain, digit(row, column))
		}
		terrain.WriteByte('\n')
	}
	got := solve(t, "search: dijkstra\nstraight: 4 10\n"+terrain.String())
	want := solve(t, "search: astar\nstraight: 4 10\n"+terrain.String())
	if got.Discovered < 100_000 || *got.Cost != *want.Cost {
		t.Fatalf("got the cost %d from %d states, want %d from over 100,000", *got.Cost, got.Discovered, *want.Cost)
	}
	var paid int64
	for _, stop := range got.Route[1:] {
		cell := stop.State["cell"].([]int)
		if paid += int64(digit(cell[0], cell[1])); stop.Cost != paid {
			t.Fatalf("the route has cost %d at %v, and its cells add up to %d", stop.Cost, cell, paid)
		}
	}
}

func TestAStateOf64BitsOrMoreIsCountedAndNotSearched(t *testing.T) {
	// 63 cells and 58 coins make a bound just under 2^64; with a 64th cell it is 2^64.
	coins := "limit: 100\nS" + strings.Repeat("*", 58)
	if result := solve(t, coins+"...E"); result.Status != "limit" || result.Bound != "18158513697557839872" {
		t.Errorf("got %s with the bound %s", result.Status, result.Bound)
	}
	p := read(t, coins+"....E")
	if _, err := p.Solve(t.Context()); err == nil || !strings.Contains(err.Error(), "2^64") || p.Count().Bound != "18446744073709551616" {
		t.Errorf("got %v with the bound %s", err, p.Count().Bound)
	}
}

func TestAnImpossibleFifteenPuzzleNeedsNoSearch(t *testing.T) {
	result := solve(t, "puzzle: tiles\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0\n")
	if result.Status != "none" || result.Expanded != 0 || !strings.Contains(result.Notes[0], "impossible") {
		t.Errorf("got %+v", result)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := read(t, "state: path\nS.......\n"+strings.Repeat("........\n", 20)+".......E").Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkBFS(b *testing.B) {
	benchmarkSolve(b, "@a.b.c.d.f"+strings.Repeat(".", 90)+"\n"+strings.Repeat(strings.Repeat(".", 100)+"\n", 97)+
		strings.Repeat("#", 100)+"\n"+strings.Repeat(">", 100))
}

func BenchmarkDijkstra(b *testing.B) {
	benchmarkSolve(b, "straight: 4 10\n"+strings.Repeat(strings.Repeat("3141592653", 14)+"\n"+strings.Repeat("2718281828", 14)+"\n", 70))
}

func benchmarkSolve(b *testing.B, text string) {
	b.ReportAllocs()
	var result engine.Result
	for b.Loop() {
		result = solve(b, text)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*result.Discovered), "ns/state")
}
