import java.io.*;
import java.util.*;

public class Main
{
    static int n, m;
    static char[][] map;
    static int[] parent; // cells are numbered row * m + col
    static char[] move;
    static Queue<Integer> queue = new ArrayDeque<>();

    static void visit(int r, int c, int from, char letter)
    {
        if (r < 0 || r >= n || c < 0 || c >= m) return;
        int id = r * m + c;
        if (map[r][c] == '#' || parent[id] != -1) return;
        parent[id] = from;
        move[id] = letter;
        queue.offer(id);
    }

    public static void main(String[] args) throws IOException
    {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] size = br.readLine().trim().split(" ");
        n = Integer.parseInt(size[0]);
        m = Integer.parseInt(size[1]);
        map = new char[n][];
        int start = 0, end = 0;
        for (int i = 0; i < n; i++)
        {
            String line = br.readLine();
            map[i] = line.toCharArray();
            if (line.indexOf('A') >= 0) start = i * m + line.indexOf('A');
            if (line.indexOf('B') >= 0) end = i * m + line.indexOf('B');
        }
        parent = new int[n * m];
        move = new char[n * m];
        Arrays.fill(parent, -1);
        parent[start] = start;
        queue.offer(start);
        while (!queue.isEmpty())
        {
            int cur = queue.poll();
            int r = cur / m, c = cur % m;
            visit(r - 1, c, cur, 'U');
            visit(r + 1, c, cur, 'D');
            visit(r, c - 1, cur, 'L');
            visit(r, c + 1, cur, 'R');
        }
        if (parent[end] == -1)
        {
            System.out.println("NO");
            return;
        }
        StringBuilder sb = new StringBuilder();
        for (int at = end; at != start; at = parent[at])
            sb.append(move[at]);
        System.out.println("YES");
        System.out.println(sb.length());
        System.out.println(sb.reverse());
    }
}
