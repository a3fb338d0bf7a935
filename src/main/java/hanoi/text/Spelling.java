package hanoi.text;

import java.util.Locale;

/** Tells a misspelt word from another word. */
public final class Spelling {
    private static final int LENGTH_FOR_TWO_SLIPS = 7;

    private Spelling() {}

    /** Whether the two differ by no more than one slip, or by two in a long word. */
    public static boolean isNear(String typed, String meant) {
        return slipsBetween(typed, meant) <= (typed.length() < LENGTH_FOR_TWO_SLIPS ? 1 : 2);
    }

    /** How many letters are wrong, missing, too many or exchanged. Capitals do not count. */
    public static int slipsBetween(String typed, String meant) {
        String a = typed.toLowerCase(Locale.ROOT);
        String b = meant.toLowerCase(Locale.ROOT);
        int[][] slips = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                slips[i][j] = Math.max(i, j);
                if (i > 0 && j > 0) {
                    int replacing = slips[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    slips[i][j] = Math.min(replacing, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
                }
            }
        }
        return slips[a.length()][b.length()];
    }
}
