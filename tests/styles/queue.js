// Right. A queue of triples, and an object for the shark.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const N = Number(lines[0]);
const board = lines.slice(1).map((line) => line.split(" ").map(Number));
const dx = [-1, 1, 0, 0];
const dy = [0, 0, -1, 1];
const shark = { x: 0, y: 0, size: 2, eaten: 0 };
let answer = 0;
for (let i = 0; i < N; i++) {
  for (let j = 0; j < N; j++) {
    if (board[i][j] === 9) {
      shark.x = i;
      shark.y = j;
      board[i][j] = 0;
    }
  }
}
function search() {
  const visited = Array.from({ length: N }, () => Array(N).fill(false));
  const queue = [[shark.x, shark.y, 0]];
  const fish = [];
  visited[shark.x][shark.y] = true;
  while (queue.length) {
    const [x, y, d] = queue.shift();
    for (let k = 0; k < 4; k++) {
      const nx = x + dx[k];
      const ny = y + dy[k];
      if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
      if (visited[nx][ny] || board[nx][ny] > shark.size) continue;
      visited[nx][ny] = true;
      queue.push([nx, ny, d + 1]);
      if (board[nx][ny] > 0 && board[nx][ny] < shark.size) fish.push([nx, ny, d + 1]);
    }
  }
  fish.sort((a, b) => a[2] - b[2] || a[0] - b[0] || a[1] - b[1]);
  return fish[0];
}
while (true) {
  const meal = search();
  if (!meal) break;
  shark.x = meal[0];
  shark.y = meal[1];
  answer += meal[2];
  board[shark.x][shark.y] = 0;
  shark.eaten++;
  if (shark.eaten === shark.size) {
    shark.size++;
    shark.eaten = 0;
  }
}
console.log(answer);
