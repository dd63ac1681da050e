// Right. A priority queue drives the search, so the first food to leave it is the winner.
package study.bfs;

import java.util.*;

public class Shark {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), row = 0, col = 0, size = 2, eaten = 0, seconds = 0;
        int[][] sea = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if ((sea[r][c] = in.nextInt()) == 9) { row = r; col = c; sea[r][c] = 0; }
        int[][] moves = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
        for (boolean ate = true; ate; ) {
            ate = false;
            boolean[][] seen = new boolean[n][n];
            Queue<int[]> todo = new PriorityQueue<>(Arrays::compare);
            todo.add(new int[] {0, row, col});
            while (!todo.isEmpty() && !ate) {
                int[] now = todo.poll();
                int fish = sea[now[1]][now[2]];
                if (0 < fish && fish < size) {
                    ate = true;
                    seconds += now[0];
                    sea[row = now[1]][col = now[2]] = 0;
                    if (++eaten == size) { size++; eaten = 0; }
                }
                for (int[] move : moves) {
                    int r = now[1] + move[0], c = now[2] + move[1];
                    if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || sea[r][c] > size) continue;
                    seen[r][c] = true;
                    todo.add(new int[] {now[0] + 1, r, c});
                }
            }
        }
        System.out.println(seconds);
    }
}
