package grid

import "slices"

// way is one direction of travel. Its place in Grid.ways is its move's label.
type way struct {
	name         string
	down, across int
	// heading is its place in headings, for the four that a walker can face.
	heading int
	// offset is what it adds to a cell's number.
	offset int
}

const anyHeading = -1

// quarterTurns counts those between two headings.
var quarterTurns = [4][4]int32{{0, 2, 1, 1}, {2, 0, 1, 1}, {1, 1, 0, 2}, {1, 1, 2, 0}}

var (
	headingNames = []string{"up", "down", "left", "right"}
	headings     = []way{
		{name: "up", down: -1, heading: 0}, {name: "down", down: 1, heading: 1},
		{name: "left", across: -1, heading: 2}, {name: "right", across: 1, heading: 3},
	}
	diagonals = []way{
		{name: "up-left", down: -1, across: -1}, {name: "up-right", down: -1, across: 1},
		{name: "down-left", down: 1, across: -1}, {name: "down-right", down: 1, across: 1},
	}
	knightJumps = []way{
		{name: "up-up-left", down: -2, across: -1}, {name: "up-up-right", down: -2, across: 1},
		{name: "up-left-left", down: -1, across: -2}, {name: "up-right-right", down: -1, across: 2},
		{name: "down-left-left", down: 1, across: -2}, {name: "down-right-right", down: 1, across: 2},
		{name: "down-down-left", down: 2, across: -1}, {name: "down-down-right", down: 2, across: 1},
	}
)

// layOutWays lists the moves in order and tests the edges once, so that no move has to.
func (g *Grid) layOutWays() {
	if g.moves == "knight" {
		g.ways = slices.Clone(knightJumps)
	} else {
		for _, heading := range g.order {
			g.ways = append(g.ways, headings[heading])
		}
	}
	if g.moves == "8" {
		g.ways = append(g.ways, diagonals...)
	}

	byRow, byColumn := make([]uint8, g.Rows), make([]uint8, g.Columns)
	for i := range g.ways {
		w := &g.ways[i]
		w.offset = w.down*g.Columns + w.across
		for row := max(0, -w.down); row < min(g.Rows, g.Rows-w.down); row++ {
			byRow[row] |= 1 << i
		}
		for column := max(0, -w.across); column < min(g.Columns, g.Columns-w.across); column++ {
			byColumn[column] |= 1 << i
		}
	}
	g.onBoard = slices.Repeat(byColumn, g.Rows)
	for row, rowWays := range byRow {
		if int(rowWays) == 1<<len(g.ways)-1 {
			continue
		}
		for column := range g.Columns {
			g.onBoard[row*g.Columns+column] &= rowWays
		}
	}
}
