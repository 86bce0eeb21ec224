// No bug: breadth-first search over cell and last heading.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, -1, -1, 0, 0, 1, 1, 1};
    static final int[] DC = {-1, 0, 1, -1, 1, -1, 0, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cols = in.nextInt();
        int rows = in.nextInt();
        int[][] grid = new int[rows + 1][cols + 1];
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                grid[r][c] = in.nextInt();
            }
        }
        boolean[][][] visited = new boolean[rows + 1][cols + 1][8];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 1, -1, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[0] == rows && now[1] == cols) {
                System.out.println(now[3]);
                return;
            }
            int jump = grid[now[0]][now[1]];
            for (int d = 0; d < 8; d++) {
                int r = now[0] + DR[d] * jump;
                int c = now[1] + DC[d] * jump;
                if (d != now[2] && r >= 1 && r <= rows && c >= 1 && c <= cols && !visited[r][c][d]) {
                    visited[r][c][d] = true;
                    queue.add(new int[] {r, c, d, now[3] + 1});
                }
            }
        }
        System.out.println("NEVER");
    }
}
