// Right. A recursion finds the distances, and another plays the game.
const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const n = Number(input[0]);
const map = input.slice(1).map(l => l.split(' ').map(Number));
const dir = [[-1,0],[1,0],[0,-1],[0,1]];
let sr = 0, sc = 0;
map.forEach((row, i) => {
  const j = row.indexOf(9);
  if (j >= 0) { sr = i; sc = j; row[j] = 0; }
});
function dfs(r, c, d, dist, size) {
  dist[r][c] = d;
  for (const [a, b] of dir) {
    const nr = r + a, nc = c + b;
    if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
    if (map[nr][nc] > size) continue;
    if (dist[nr][nc] <= d + 1) continue;
    dfs(nr, nc, d + 1, dist, size);
  }
}
function hunt(r, c, size, eat) {
  const dist = Array.from({length: n}, () => Array(n).fill(Infinity));
  dfs(r, c, 0, dist, size);
  const fish = [];
  for (let i = 0; i < n; i++) for (let j = 0; j < n; j++)
    if (map[i][j] > 0 && map[i][j] < size && dist[i][j] !== Infinity) fish.push([dist[i][j], i, j]);
  if (fish.length === 0) return 0;
  fish.sort((p, q) => p[0] - q[0] || p[1] - q[1] || p[2] - q[2]);
  const [d, x, y] = fish[0];
  map[x][y] = 0;
  eat++;
  if (eat === size) { size++; eat = 0; }
  return d + hunt(x, y, size, eat);
}
console.log(hunt(sr, sc, 2, 0));
