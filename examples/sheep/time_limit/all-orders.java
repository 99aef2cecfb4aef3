import java.util.ArrayList;
import java.util.List;

class Solution {
    int[] animals;
    int[][] links;

    public int solution(int[] info, int[][] edges) {
        animals = info;
        links = edges;
        return visit(0, 0, 0, new ArrayList<>());
    }

    int visit(int node, int sheep, int wolves, List<Integer> waiting) {
        sheep += 1 - animals[node];
        wolves += animals[node];
        if (wolves >= sheep) return 0;
        List<Integer> choices = new ArrayList<>(waiting);
        choices.remove(Integer.valueOf(node));
        for (int[] link : links) {
            if (link[0] == node) choices.add(link[1]);
        }
        int max = sheep;
        for (int choice : choices) max = Math.max(max, visit(choice, sheep, wolves, choices));
        return max;
    }
}
