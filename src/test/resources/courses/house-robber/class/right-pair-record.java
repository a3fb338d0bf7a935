package dp;

public class Robber {
    private record Best(int with, int without) {
        int either() { return Math.max(with, without); }
    }

    public static int rob(int[] money) {
        return from(money, 0).either();
    }

    private static Best from(int[] money, int i) {
        if (i == money.length) return new Best(0, 0);
        Best rest = from(money, i + 1);
        return new Best(money[i] + rest.without(), rest.either());
    }

    public static void main(String[] args) {
        System.out.println(rob(new int[] {1, 2, 3, 1}));
    }
}
