// The textbook's search: a Set and a Map keyed by "r,c", and console.log.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const maze = lines.slice(1).map((line) => line.split(" ").map(Number));
const find = (mark) => {
  const r = maze.findIndex((row) => row.includes(mark));
  return [r, maze[r].indexOf(mark)];
};

const goal = find(4);
const visited = new Set([goal.join()]);
const parent = new Map();
const waiting = [goal];
while (waiting.length > 0) {
  const [r, c] = waiting.shift();
  for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    const key = `${nr},${nc}`;
    if (maze[nr] && maze[nr][nc] && !visited.has(key)) {
      visited.add(key);
      parent.set(key, [r, c]);
      waiting.push([nr, nc]);
    }
  }
}
for (let at = find(3); at; at = parent.get(at.join())) console.log(at.join(" "));
