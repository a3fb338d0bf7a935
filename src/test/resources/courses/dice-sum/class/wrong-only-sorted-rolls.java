public class Dice {
    public static void diceSum(int dice, int total) {
        go(new int[dice], 0, 1, total);
    }
    static void go(int[] roll, int i, int min, int left) {
        if (i == roll.length) {
            if (left == 0) System.out.println(java.util.Arrays.toString(roll));
            return;
        }
        for (int f = min; f <= 6; f++) {
            roll[i] = f;
            go(roll, i + 1, f, left - f);
        }
    }
}
