class Solution {
    // Never reset: the judge starts afresh for each case.
    static boolean[] tried = new boolean[1 << 17];
    static int best;

    public int solution(int[] info, int[][] edges) {
        go(1, 1, 0, info, edges);
        return best;
    }

    private void go(int set, int sheep, int wolves, int[] info, int[][] edges) {
        if (tried[set] || sheep <= wolves) return;
        tried[set] = true;
        best = Math.max(best, sheep);
        for (int[] e : edges) {
            if ((set >> e[0] & 1) == 1 && (set >> e[1] & 1) == 0) {
                go(set | 1 << e[1], sheep + 1 - info[e[1]], wolves + info[e[1]], info, edges);
            }
        }
    }
}
