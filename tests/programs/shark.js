// Right. Searches wave by wave, and picks its input by platform, as many submissions do.
const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const [n, ...sea] = require("fs").readFileSync(path, "utf8").trim().split(/\s+/).map(Number);
let at = sea.indexOf(9), size = 2, eaten = 0, seconds = 0;
sea[at] = 0;
let wave = [at], seen = new Set(wave), distance = 0;
while (wave.length) {
  wave = wave
    .flatMap((i) => [i - n, i + n, i % n ? i - 1 : -1, (i + 1) % n ? i + 1 : -1])
    .filter((i) => sea[i] <= size && !seen.has(i) && seen.add(i));
  distance++;
  const food = wave.filter((i) => sea[i] && sea[i] < size);
  if (!food.length) continue;
  at = Math.min(...food);
  sea[at] = 0;
  seconds += distance;
  if (++eaten === size) [size, eaten] = [size + 1, 0];
  [wave, seen, distance] = [[at], new Set([at]), 0];
}
console.log(seconds);
