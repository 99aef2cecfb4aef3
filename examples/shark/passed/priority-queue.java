import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {
    static int size = 2, eaten, total;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] map = new int[n][n];
        int[] shark = null;
        for (int i = 0; i < n * n; i++) {
            int v = sc.nextInt();
            if (v == 9) shark = new int[] {0, i / n, i % n};
            else map[i / n][i % n] = v;
        }
        while (true) {
            // 거리, 행, 열 순서로 꺼낸다
            PriorityQueue<int[]> pq = new PriorityQueue<>(
                    (a, b) -> a[0] != b[0] ? a[0] - b[0] : a[1] != b[1] ? a[1] - b[1] : a[2] - b[2]);
            boolean[][] seen = new boolean[n][n];
            pq.add(new int[] {0, shark[1], shark[2]});
            shark = null;
            while (shark == null && !pq.isEmpty()) {
                int[] p = pq.poll();
                int r = p[1], c = p[2];
                if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || map[r][c] > size) continue;
                seen[r][c] = true;
                if (map[r][c] != 0 && map[r][c] < size) shark = p;
                for (int d = -1; d <= 1; d += 2) {
                    pq.add(new int[] {p[0] + 1, r + d, c});
                    pq.add(new int[] {p[0] + 1, r, c + d});
                }
            }
            if (shark == null) {
                System.out.println(total);
                System.exit(0);
            }
            total += shark[0];
            map[shark[1]][shark[2]] = 0;
            if (++eaten == size) {
                size++;
                eaten = 0;
            }
        }
    }
}
