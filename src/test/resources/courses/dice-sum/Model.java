import java.util.*;

public class Dice {
    // Print every way of rolling the given number of six-sided dice (at least 1) so that they add up to
    // the total, one way on each line, in any order. Write each like [1, 3, 2]. [1, 2] and [2, 1] are different ways.
    //CALL 2, 7
    //CALL 3, 5
    //CALL 1, 4
    //CALL 2, 13
    //CALL HIDDEN 4, 22
    public static void diceSum(int dice, int total) {
        roll(dice, total, new ArrayList<>());
    }

    private static void roll(int dice, int total, List<Integer> chosen) {
        if (dice == 0) {
            if (total == 0) System.out.println(chosen);
            return;
        }
        for (int face = 1; face <= 6; face++) {
            chosen.add(face);
            roll(dice - 1, total - face, chosen);
            chosen.remove(chosen.size() - 1);
        }
    }
}
