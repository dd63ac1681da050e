// Right. Searches wave by wave.
let n = Int(readLine()!)!
var sea = (0..<n).flatMap { _ in readLine()!.split(separator: " ").map { Int($0)! } }
var wave = [sea.firstIndex(of: 9)!]
var seen = Set(wave)
sea[wave[0]] = 0
var size = 2, eaten = 0, seconds = 0, distance = 0

func around(_ i: Int) -> [Int] {
    let left = i % n > 0 ? i - 1 : i
    let right = (i + 1) % n > 0 ? i + 1 : i
    return [i - n, i + n, left, right]
}

while !wave.isEmpty {
    wave = wave.flatMap(around).filter { sea.indices.contains($0) && sea[$0] <= size && seen.insert($0).inserted }
    distance += 1
    guard let meal = wave.filter({ 0 < sea[$0] && sea[$0] < size }).min() else { continue }
    sea[meal] = 0
    seconds += distance
    eaten += 1
    if eaten == size { size += 1; eaten = 0 }
    (wave, seen, distance) = ([meal], [meal], 0)
}
print(seconds)
