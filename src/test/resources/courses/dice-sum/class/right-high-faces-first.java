public class DiceRoller {
    public static void diceSum(int n, int target) {
        build(n, target, "[");
    }
    static void build(int n, int target, String text) {
        if (target < n || target > 6 * n) return;
        if (n == 1) {
            System.out.print(text + target + "]\n");
            return;
        }
        for (int f = 6; f > 0; f--) build(n - 1, target - f, text + f + ", ");
    }
}
