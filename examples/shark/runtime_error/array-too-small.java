// No known mistake: rows and columns count from 1, and the arrays hold 20.
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.TreeSet;

public class Main {
    static int[][] area = new int[20][20];

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new InputStreamReader(System.in));
        st.nextToken();
        int n = (int) st.nval, size = 2, eaten = 0, time = 0;
        TreeSet<Integer> open = new TreeSet<>();
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= n; c++) {
                st.nextToken();
                area[r][c] = (int) st.nval % 9;
                if (st.nval == 9) open.add(r * 32 + c);
            }
        }
        boolean[] closed = new boolean[1024];
        while (!open.isEmpty()) {
            int code = open.pollFirst(), r = code / 32 % 32, c = code % 32;
            if (r < 1 || c < 1 || r > n || c > n || closed[code % 1024] || area[r][c] > size) continue;
            if (area[r][c] > 0 && area[r][c] < size) {
                area[r][c] = 0;
                time = code / 1024;
                eaten = (eaten + 1) % size;
                if (eaten == 0) size++;
                open.clear();
                closed = new boolean[1024];
            }
            closed[code % 1024] = true;
            for (int move : new int[] {-32, -1, 1, 32}) open.add(code + 1024 + move);
        }
        System.out.println(time);
    }
}
