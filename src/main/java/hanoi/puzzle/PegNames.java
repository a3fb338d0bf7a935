package hanoi.puzzle;

import java.text.Normalizer;

/** What the three pegs are called. Spaces around a name are dropped. */
public record PegNames(String left, String middle, String right) {
    public static final int LONGEST = 60;
    public static final PegNames ABC = new PegNames("A", "B", "C");

    /** Refuses names that are empty, equal, too long or not one line of text. */
    public PegNames {
        left = checked(left, "left");
        middle = checked(middle, "middle");
        right = checked(right, "right");
        if (left.equals(middle) || left.equals(right) || middle.equals(right)) {
            String twice = middle.equals(right) ? middle : left;
            throw new IllegalArgumentException("Two pegs are both named \"" + twice + "\". Give each its own name.");
        }
    }

    public String of(Peg peg) {
        return switch (peg) {
            case LEFT -> left;
            case MIDDLE -> middle;
            case RIGHT -> right;
        };
    }

    /** The peg with this name. */
    public Peg find(String name) {
        for (Peg peg : Peg.values()) {
            if (of(peg).equals(tidy(name))) {
                return peg;
            }
        }
        throw new IllegalArgumentException(
                "No peg is named \"%s\". The pegs are %s, %s and %s.".formatted(name, left, middle, right));
    }

    private static String checked(String typed, String place) {
        String name = tidy(typed);
        if (name.codePoints().allMatch(c -> Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT)) {
            throw new IllegalArgumentException("The name of the " + place + " peg is empty.");
        }
        if (name.codePoints().anyMatch(c -> Character.isISOControl(c) || c == 0x2028 || c == 0x2029)) {
            throw new IllegalArgumentException(
                    "The name of the " + place + " peg holds a line break, a tab or another control character.");
        }
        if (name.codePointCount(0, name.length()) > LONGEST) {
            throw new IllegalArgumentException(
                    "The name of the " + place + " peg is longer than " + LONGEST + " characters.");
        }
        return name;
    }

    // An accent can be typed as one character or as two, and both look the same.
    private static String tidy(String name) {
        return Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
    }
}
