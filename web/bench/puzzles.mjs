/** The puzzles that are measured. They are seeded, so every run has the same ones. */

export function randomFrom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const fill = (side, cell) => Array.from({ length: side }, () => Array.from({ length: side }, cell));
const textOf = (rows) => `${rows.map((row) => row.join("")).join("\n")}\n`;

/** Scattered walls, keys and doors. The exit is walled in unless `solvable`, so every state is visited. */
export function keyMaze(side, keys, { walls = 21, solvable = false } = {}) {
  const random = randomFrom(side * 31 + keys);
  const rows = fill(side, () => (random(100) < walls ? "#" : "."));
  const place = (symbol) => {
    const [row, column] = [3 + random(side - 6), 3 + random(side - 6)];
    if (rows[row][column] !== ".") return place(symbol);
    rows[row][column] = symbol;
    for (const next of [column - 1, column + 1]) if (rows[row][next] === "#") rows[row][next] = ".";
  };
  for (const key of "abcdefghijklmnopqrstuvwxyz".slice(0, keys)) {
    place(key);
    place(key.toUpperCase());
  }
  const last = side - 1;
  for (const corner of [0, side - 3])
    for (const row of rows.slice(corner, corner + 3)) row.fill(".", corner, corner + 3);
  rows[0][0] = "@";
  rows[last][last] = ">";
  rows[last - 1][last] = rows[last][last - 1] = solvable ? "." : "#";
  return (solvable ? "goal: exit keys\n" : "") + textOf(rows);
}

/** Terrain costs from 1 to 9, to be crossed in straight runs of 4 to 10. */
export function terrain(side) {
  const random = randomFrom(side);
  return `straight: 4 10\n${textOf(fill(side, () => 1 + random(9)))}`;
}

/** Scattered walls between the two corners, with a budget of breaks. */
export function mine(side, breaks) {
  const random = randomFrom(side + breaks);
  const rows = fill(side, () => (random(100) < 25 ? "#" : "."));
  rows[0][0] = "S";
  rows[side - 1][side - 1] = "E";
  return `breaks: ${breaks}\n${textOf(rows)}`;
}
