// Right. Searches wave by wave.
use std::collections::HashSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut sea: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = sea.remove(0);
    let start = sea.iter().position(|&value| value == 9).unwrap();
    sea[start] = 0;
    let (mut size, mut eaten, mut seconds, mut distance) = (2, 0, 0, 0);
    let (mut wave, mut seen) = (vec![start], HashSet::from([start]));
    while !wave.is_empty() {
        wave = wave
            .iter()
            .flat_map(|&i| [i.wrapping_sub(n), i + n, if i % n > 0 { i - 1 } else { i }, if (i + 1) % n > 0 { i + 1 } else { i }])
            .filter(|&i| i < n * n && sea[i] <= size && seen.insert(i))
            .collect();
        distance += 1;
        if let Some(meal) = wave.iter().copied().filter(|&i| 0 < sea[i] && sea[i] < size).min() {
            sea[meal] = 0;
            seconds += distance;
            eaten += 1;
            if eaten == size {
                (size, eaten) = (size + 1, 0);
            }
            (wave, seen, distance) = (vec![meal], HashSet::from([meal]), 0);
        }
    }
    println!("{seconds}");
}
