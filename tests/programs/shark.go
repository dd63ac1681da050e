// Right. Finds the distances, keeping the best fish as it goes.
package main

import "fmt"

func main() {
	var n, at, eaten, seconds int
	fmt.Scan(&n)
	sea := make([]int, n*n)
	for i := range sea {
		if fmt.Scan(&sea[i]); sea[i] == 9 {
			at, sea[i] = i, 0
		}
	}
	for size := 2; ; {
		dist, best := map[int]int{at: 0}, -1
		for queue := []int{at}; len(queue) > 0; queue = queue[1:] {
			i := queue[0]
			if 0 < sea[i] && sea[i] < size && (best < 0 || dist[i] == dist[best] && i < best) {
				best = i
			}
			for _, j := range []int{i - n, i + n, i - 1, i + 1} {
				if _, seen := dist[j]; !seen && j >= 0 && j < n*n && (j/n == i/n || j%n == i%n) && sea[j] <= size {
					dist[j] = dist[i] + 1
					queue = append(queue, j)
				}
			}
		}
		if best < 0 {
			break
		}
		at, sea[best], seconds = best, 0, seconds+dist[best]
		if eaten++; eaten == size {
			size, eaten = size+1, 0
		}
	}
	fmt.Println(seconds)
}
