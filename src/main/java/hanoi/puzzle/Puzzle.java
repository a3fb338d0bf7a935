package hanoi.puzzle;

/** The task: move this many disks from one named peg to another. */
public record Puzzle(int disks, PegNames names, Peg from, Peg to) {
    public static final int MOST_DISKS = 64;

    public Puzzle {
        if (disks < 1 || disks > MOST_DISKS) {
            throw new IllegalArgumentException(
                    "The number of disks must be from 1 to " + MOST_DISKS + ", not " + disks + ".");
        }
        if (from == to) {
            throw new IllegalArgumentException(
                    "The start and the target are both \"" + names.of(from) + "\". Choose two different pegs.");
        }
    }

    /** From A to C by way of B. */
    public static Puzzle of(int disks) {
        return new Puzzle(disks, PegNames.ABC, Peg.LEFT, Peg.RIGHT);
    }

    public Peg via() {
        return Peg.spare(from, to);
    }
}
