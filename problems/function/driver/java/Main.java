// The driver: it reads the maze, calls your method, and prints the path.
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        String[] words = new Scanner(System.in).useDelimiter("\\A").next().trim().split("\\s+");
        int[] start = {Integer.parseInt(words[2]), Integer.parseInt(words[3])};
        int[] goal = {Integer.parseInt(words[4]), Integer.parseInt(words[5])};
        String[] grid = Arrays.copyOfRange(words, 6, words.length);

        List<int[]> path = Solution.findPath(grid, start, goal);
        StringBuilder text = new StringBuilder(path.isEmpty() ? "no path\n" : "");
        for (int[] cell : path) text.append(cell[0]).append(' ').append(cell[1]).append('\n');
        System.out.print(text);
    }
}
