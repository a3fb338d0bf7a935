import java.io.*;
import java.util.StringTokenizer;
import java.util.stream.Collectors;

public class Main {
    static String digits(long n, int b, String done) {
        String now = "0123456789ABCDEF".charAt((int) (n % b)) + done;
        return n / b == 0 ? now : digits(n / b, b, now);
    }
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.lines().collect(Collectors.joining(" ")));
        long n = Long.parseLong(st.nextToken());
        System.out.println(digits(n, Integer.parseInt(st.nextToken()), ""));
    }
}
