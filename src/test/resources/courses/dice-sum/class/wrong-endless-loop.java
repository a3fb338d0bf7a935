public class DiceGame {
    public static void diceSum(int dice, int total) {
        roll(dice, total, "");
    }
    static void roll(int dice, int total, String s) {
        if (dice == 0) {
            if (total == 0) System.out.println("[" + s.substring(2) + "]");
            return;
        }
        int face = 1;
        while (face <= 6) {
            if (face > total) continue;
            roll(dice - 1, total - face, s + ", " + face);
            face++;
        }
    }
}
