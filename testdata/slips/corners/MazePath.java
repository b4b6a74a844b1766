import java.util.LinkedList;
import java.util.Scanner;

public class MazePath {
    static class Cell {
        int row, col;
        Cell previous;

        Cell(int row, int col, Cell previous) {
            this.row = row;
            this.col = col;
            this.previous = previous;
        }
    }

    static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    static Cell search(int[][] maze, int n, int m) {
        boolean[][] visited = new boolean[n][m];
        LinkedList<Cell> queue = new LinkedList<>();
        queue.add(new Cell(0, 0, null));
        visited[0][0] = true;
        while (!queue.isEmpty()) {
            Cell current = queue.poll();
            if (current.row == n - 1 && current.col == m - 1) {
                return current;
            }
            for (int[] d : DIRECTIONS) {
                int r = current.row + d[0];
                int c = current.col + d[1];
                if (r < 0 || c < 0 || r >= n || c >= m) {
                    continue;
                }
                if (maze[r][c] == 0 && !visited[r][c]) {
                    visited[r][c] = true;
                    queue.add(new Cell(r, c, current));
                }
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int[][] maze = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                maze[i][j] = in.nextInt();
            }
        }
        LinkedList<Cell> path = new LinkedList<>();
        for (Cell p = search(maze, n, m); p != null; p = p.previous) {
            path.addFirst(p);
        }
        for (Cell cell : path) {
            System.out.println("(" + cell.row + "," + cell.col + ")");
        }
    }
}
