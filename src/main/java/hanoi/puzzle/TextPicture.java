package hanoi.puzzle;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/**
 * The pegs drawn in text, with one bare row on top and no trailing spaces. Lines end in {@code \n}.
 *
 * <pre>
 *   |     |     |
 *   |     |     |
 * ==|==  =|=    |
 * --+-- --+-- --+--
 * </pre>
 */
public final class TextPicture {
    private TextPicture() {}

    /** Prints n disks on standard output. {@code disks[i]} is the peg, 0 to 2, of the i-th smallest. */
    public static void displayDisks(int n, int[] disks) {
        displayDisks(n, disks, System.out::print);
    }

    /** The same, but each line goes to {@code display}. */
    public static void displayDisks(int n, int[] disks, Consumer<String> display) {
        if (n < 1 || n > Puzzle.MOST_DISKS) {
            throw new IllegalArgumentException("A picture holds 1 to " + Puzzle.MOST_DISKS + " disks, not " + n + ".");
        }
        if (disks.length != n) {
            throw new IllegalArgumentException(n + " disks need " + n + " pegs, not " + disks.length + ".");
        }
        display.accept(of(Board.of(Arrays.stream(disks).mapToObj(Peg::at).toList())));
    }

    public static String of(Board board) {
        return of(
                Arrays.stream(Peg.values()).map(peg -> board.tower(peg).disks()).toList());
    }

    /** Draws any pegs, each with its disks bottom first. Unlike on a {@link Board}, the position may be illegal. */
    public static String of(List<List<Disk>> pegs) {
        int largest =
                pegs.stream().flatMap(List::stream).mapToInt(Disk::size).max().orElse(1);
        int height = Math.max(largest, pegs.stream().mapToInt(List::size).sum());
        StringBuilder picture = new StringBuilder();
        for (int level = height; level >= 0; level--) {
            StringJoiner row = new StringJoiner(" ");
            for (List<Disk> disks : pegs) {
                int size = level < disks.size() ? disks.get(level).size() : 0;
                String margin = " ".repeat(largest - size);
                row.add(margin + "=".repeat(size) + "|" + "=".repeat(size) + margin);
            }
            picture.append(row.toString().stripTrailing()).append('\n');
        }
        String base = "-".repeat(largest) + "+" + "-".repeat(largest);
        return picture + String.join(" ", Collections.nCopies(pegs.size(), base)) + "\n";
    }
}
