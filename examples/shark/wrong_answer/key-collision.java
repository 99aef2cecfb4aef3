import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

public class Main {
    static int n, row, col, size = 2;
    static int[][] board;

    static int swim() {
        Set<String> visited = new HashSet<>();
        visited.add(row + "" + col);
        List<int[]> current = new ArrayList<>();
        current.add(new int[] {row, col});
        for (int time = 1; !current.isEmpty(); time++) {
            List<int[]> next = new ArrayList<>();
            int pick = -1;
            for (int[] p : current) {
                for (int k = 0; k < 4; k++) {
                    int r = p[0] + "2011".charAt(k) - '1', c = p[1] + "1120".charAt(k) - '1';
                    if (r < 0 || r == n || c < 0 || c == n || board[r][c] > size) continue;
                    if (!visited.add(r + "" + c)) continue;
                    next.add(new int[] {r, c});
                    if (board[r][c] > 0 && board[r][c] < size && (pick < 0 || r * n + c < pick)) pick = r * n + c;
                }
            }
            if (pick >= 0) {
                board[row = pick / n][col = pick % n] = 0;
                return time;
            }
            current = next;
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        n = scanner.nextInt();
        board = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if ((board[r][c] = scanner.nextInt()) == 9) board[row = r][col = c] = 0;
        int answer = 0;
        for (int ate = 1, time; (time = swim()) > 0; ate++) {
            answer += time;
            if (ate == size) { size++; ate = 0; }
        }
        System.out.println(answer);
    }
}
