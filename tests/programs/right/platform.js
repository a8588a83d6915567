const path = process.platform === "linux" ? "./dev/stdin" : "input.txt";
const [, start, ...room] = require("fs").readFileSync(path).toString().trim().split("\n").map((l) => l.split(" ").map(Number));
const step = [[-1, 0], [0, 1], [1, 0], [0, -1]];
let count = 0;
function clean(r, c, d, turns) {
  if (room[r][c] === 0) { room[r][c] = 2; count++; }
  if (turns === 4) {
    if (room[r - step[d][0]][c - step[d][1]] !== 1) clean(r - step[d][0], c - step[d][1], d, 0);
    return;
  }
  const left = (d + 3) % 4, [dr, dc] = step[left];
  if (room[r + dr][c + dc] === 0) clean(r + dr, c + dc, left, 0);
  else clean(r, c, left, turns + 1);
}
clean(...start, 0);
console.log(count);
