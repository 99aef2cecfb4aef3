import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[][] tank = new int[n][n];
        int y = 0, x = 0;
        for (int i = 0; i < n; i++) {
            String[] cells = in.readLine().split(" ");
            for (int j = 0; j < n; j++) {
                tank[i][j] = Integer.parseInt(cells[j]);
                if (tank[i][j] == 9) { y = i; x = j; }
            }
        }
        int level = 2, exp = 0, seconds = 0;
        while (true) {
            int[][] step = new int[n][n];
            step[y][x] = 1;
            Queue<int[]> todo = new ArrayDeque<>();
            todo.offer(new int[] {y, x});
            int best = Integer.MAX_VALUE;
            while (!todo.isEmpty()) {
                int[] now = todo.poll();
                for (int[] dir : DIRS) {
                    int ny = now[0] + dir[0], nx = now[1] + dir[1];
                    if (Math.min(ny, nx) < 0 || Math.max(ny, nx) >= n) continue;
                    if (step[ny][nx] > 0 || tank[ny][nx] > level) continue;
                    step[ny][nx] = step[now[0]][now[1]] + 1;
                    todo.offer(new int[] {ny, nx});
                    if (tank[ny][nx] > 0 && tank[ny][nx] < level) best = Math.min(best, step[ny][nx] * 10000 + ny * 100 + nx);
                }
            }
            if (best == Integer.MAX_VALUE) break;
            seconds += best / 10000 - 1;
            y = best / 100 % 100;
            x = best % 100;
            tank[y][x] = 0;
            if (++exp == level) { level++; exp = 0; }
        }
        System.out.print(seconds);
    }
}
