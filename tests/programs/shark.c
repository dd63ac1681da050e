/* Right. Finds the distances, then scans the board from the top left. */
#include <stdio.h>

int n, sea[400], dist[400], queue[400];

int main(void) {
    int at = 0, size = 2, eaten = 0, seconds = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (scanf("%d", &sea[i]) == 1 && sea[i] == 9) sea[at = i] = 0;
    for (;;) {
        int head = 0, tail = 0, best = -1;
        for (int i = 0; i < n * n; i++) dist[i] = -1;
        dist[queue[tail++] = at] = 0;
        while (head < tail) {
            int i = queue[head++];
            int around[] = {i - n, i + n, i % n ? i - 1 : -1, (i + 1) % n ? i + 1 : -1};
            for (int k = 0; k < 4; k++) {
                int j = around[k];
                if (j >= 0 && j < n * n && dist[j] < 0 && sea[j] <= size) dist[queue[tail++] = j] = dist[i] + 1;
            }
        }
        for (int i = 0; i < n * n; i++)
            if (dist[i] > 0 && sea[i] && sea[i] < size && (best < 0 || dist[i] < dist[best])) best = i;
        if (best < 0) break;
        seconds += dist[best];
        sea[at = best] = 0;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", seconds);
    return 0;
}
