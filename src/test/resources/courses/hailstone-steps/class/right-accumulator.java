public class Collatz {
    public static int hailstone(long start) {
        return walk(start, 0);
    }

    private static int walk(long value, int soFar) {
        if (value <= 1) {
            return soFar;
        }
        return walk(value % 2 == 0 ? value / 2 : value * 3 + 1, soFar + 1);
    }

    public static void main(String[] args) {
        System.out.println("6 takes " + hailstone(6));
    }
}
