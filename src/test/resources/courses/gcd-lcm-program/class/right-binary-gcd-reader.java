package paper1;

import java.io.*;

public class Question4 {
    static long stein(long u, long v) {
        if (u == v) return u;
        if (u % 2 == 0 && v % 2 == 0) return 2 * stein(u / 2, v / 2);
        if (u % 2 == 0) return stein(u / 2, v);
        if (v % 2 == 0) return stein(u, v / 2);
        return stein(Math.abs(u - v), Math.min(u, v));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("Type a number and press Enter");
        long u = Long.parseLong(br.readLine().trim());
        System.out.println("And another");
        long v = Long.parseLong(br.readLine().trim());
        System.out.printf("HCF: %d, LCM: %d%n", stein(u, v), u * v / stein(u, v));
    }
}
