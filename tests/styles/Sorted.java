// Right. A class with its own order, a list of candidates, and static fields.
import java.io.*;
import java.util.*;

public class Sorted {
    static class Node implements Comparable<Node> {
        int r, c, dist;
        Node(int r, int c, int dist) { this.r = r; this.c = c; this.dist = dist; }
        public int compareTo(Node o) {
            if (dist != o.dist) return dist - o.dist;
            if (r != o.r) return r - o.r;
            return c - o.c;
        }
    }
    static int N, sr, sc, eaten, time;
    static int size = 2;
    static int[][] map;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    static List<Node> search() {
        List<Node> fish = new ArrayList<>();
        boolean[][] visited = new boolean[N][N];
        Queue<Node> q = new LinkedList<>();
        q.offer(new Node(sr, sc, 0));
        visited[sr][sc] = true;
        while (!q.isEmpty()) {
            Node cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nr = cur.r + dr[d];
                int nc = cur.c + dc[d];
                if (nr < 0 || nr >= N || nc < 0 || nc >= N) continue;
                if (visited[nr][nc] || map[nr][nc] > size) continue;
                visited[nr][nc] = true;
                q.offer(new Node(nr, nc, cur.dist + 1));
                if (map[nr][nc] != 0 && map[nr][nc] < size) fish.add(new Node(nr, nc, cur.dist + 1));
            }
        }
        return fish;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(in.readLine());
        map = new int[N][N];
        for (int i = 0; i < N; i++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int j = 0; j < N; j++) {
                map[i][j] = Integer.parseInt(words.nextToken());
                if (map[i][j] == 9) {
                    sr = i;
                    sc = j;
                    map[i][j] = 0;
                }
            }
        }
        while (true) {
            List<Node> fish = search();
            if (fish.isEmpty()) break;
            Collections.sort(fish);
            Node next = fish.get(0);
            time += next.dist;
            sr = next.r;
            sc = next.c;
            map[sr][sc] = 0;
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(time);
    }
}
