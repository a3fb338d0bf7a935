package hanoi.moves;

/** The two guesses that others revise or leave out. Each is worded and recognised here, so that the two agree. */
public final class Assumptions {
    private static final String START = "The tower is taken to start on ";
    private static final String DISKS = "The number of disks, ";

    private Assumptions() {}

    public static String start(String peg, String reason) {
        return START + peg + ", " + reason + ".";
    }

    public static String disks(int count, String source) {
        return DISKS + count + ", is taken from " + source + ".";
    }

    public static boolean isOfTheStart(String assumption) {
        return assumption.startsWith(START);
    }

    public static boolean isOfTheDisks(String assumption) {
        return assumption.startsWith(DISKS);
    }
}
