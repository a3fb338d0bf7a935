import java.util.*;

public class Dice {
    public static void diceSum(int dice, int total) {
        helper(dice, total, new ArrayList<Integer>());
    }
    static void helper(int dice, int total, ArrayList<Integer> chosen) {
        if (dice == 0) {
            if (total == 0) System.out.println(chosen);
        } else {
            for (int i = 1; i <= 6; i++) {
                chosen.add(i);
                helper(dice - 1, total - i, chosen);
            }
        }
    }
}
