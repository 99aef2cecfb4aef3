import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;

class Solution {
    static class Trip {
        int sheep, wolf;
        List<Integer> next = new ArrayList<>();
    }

    public int solution(int[] info, int[][] edges) {
        boolean[][] visited = new boolean[19][19];
        Trip first = new Trip();
        first.next.add(0);
        Queue<Trip> trips = new LinkedList<>();
        trips.add(first);
        int most = 0;
        for (Trip trip; (trip = trips.poll()) != null; ) {
            most = Math.max(most, trip.sheep);
            for (Integer node : trip.next) {
                Trip moved = new Trip();
                moved.sheep = trip.sheep + (info[node] ^ 1);
                moved.wolf = trip.wolf + info[node];
                if (moved.wolf >= moved.sheep || visited[moved.sheep][moved.wolf]) continue;
                visited[moved.sheep][moved.wolf] = true;
                moved.next.addAll(trip.next);
                moved.next.remove(node);
                for (int[] edge : edges) if (edge[0] == node) moved.next.add(edge[1]);
                trips.add(moved);
            }
        }
        return most;
    }
}
