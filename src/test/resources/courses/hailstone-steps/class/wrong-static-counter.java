public class Hail {
    static int steps = 0;
    public static int hailstone(long n) {
        if (n == 1) return steps;
        steps++;
        return hailstone(n % 2 == 0 ? n / 2 : 3 * n + 1);
    }
    public static void main(String[] args) {
        System.out.println(hailstone(6));
    }
}
