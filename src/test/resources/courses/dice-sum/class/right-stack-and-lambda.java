package cs106b;

import java.util.Stack;
import java.util.stream.IntStream;

public class Section4 {
    private static final Stack<Integer> table = new Stack<>();

    public static void diceSum(int dice, int desired) {
        if (dice == 0 && desired == 0) {
            System.out.printf("%s%n", table);
        } else if (dice > 0 && desired > 0) {
            IntStream.rangeClosed(1, 6).forEach(pips -> {
                table.push(pips);
                diceSum(dice - 1, desired - pips);
                table.pop();
            });
        }
    }

    public static void main(String[] args) {
        System.out.println("Testing 2 dice:");
        diceSum(2, 4);
    }
}
