// The textbook's search: a set and a map keyed by cell, Scanner and println.
import java.util.*;

public class Bfs {
    static class Cell {
        final int r, c;

        Cell(int r, int c) { this.r = r; this.c = c; }

        @Override public boolean equals(Object other) { return ((Cell) other).r == r && ((Cell) other).c == c; }

        @Override public int hashCode() { return Objects.hash(r, c); }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        int[][] maze = new int[rows][cols];
        Cell start = null, goal = null;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                maze[r][c] = in.nextInt();
                if (maze[r][c] == 3) start = new Cell(r, c);
                if (maze[r][c] == 4) goal = new Cell(r, c);
            }
        }
        Set<Cell> visited = new HashSet<>(Collections.singleton(start));
        Map<Cell, Cell> parent = new HashMap<>();
        Queue<Cell> waiting = new LinkedList<>(Collections.singleton(start));
        while (!waiting.isEmpty()) {
            Cell at = waiting.remove();
            for (int[] d : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                Cell next = new Cell(at.r + d[0], at.c + d[1]);
                if (next.r < 0 || next.r >= rows || next.c < 0 || next.c >= cols) continue;
                if (maze[next.r][next.c] == 0 || !visited.add(next)) continue;
                parent.put(next, at);
                waiting.add(next);
            }
        }
        LinkedList<Cell> path = new LinkedList<>();
        for (Cell at = goal; at != null; at = parent.get(at)) path.addFirst(at);
        for (Cell at : path) System.out.println(at.r + " " + at.c);
    }
}
