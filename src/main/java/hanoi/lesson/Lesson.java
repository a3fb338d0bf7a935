package hanoi.lesson;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The text of {@link TowerOfHanoi}, the purposes of its variables, and the lines that it prints. */
public final class Lesson {
    public static final String FILE_NAME = "TowerOfHanoi.java";
    public static final String PROMPT = "Enter the number of disks (1 to 10): ";
    public static final String INVALID = "Invalid input. Number of disks must be from 1 to 10.";

    private Lesson() {}

    /**
     * A variable of the program.
     *
     * @param method the method that declares it, or empty for a field
     */
    public record Declaration(String method, String type, String name, String purpose) {}

    /** The file itself, which the build puts beside its class. */
    public static String source() {
        try (InputStream file = Lesson.class.getResourceAsStream(FILE_NAME)) {
            return new String(requireNonNull(file, FILE_NAME).readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every variable of the program, those of the recursion first. */
    public static List<Declaration> variables() {
        return List.of(
                new Declaration("", "int", "n", "The number of disks"),
                new Declaration("", "int", "moves", "Counts the moves made so far"),
                new Declaration("hanoi", "int", "d", "How many disks this call must move"),
                new Declaration("hanoi", "char", "from", "The peg that those disks start on"),
                new Declaration("hanoi", "char", "to", "The peg that they must end on"),
                new Declaration("hanoi", "char", "via", "The spare peg that they pass over"),
                new Declaration("formula", "int", "power", "Doubles n times, from 1 to 2^n"),
                new Declaration("formula", "int", "i", "Counts the doublings"),
                new Declaration("TowerOfHanoi", "int", "n", "The constructor's value for the field n"),
                new Declaration("main", "String[]", "args", "The command-line arguments (unused)"),
                new Declaration("main", "Scanner", "in", "Reads from the keyboard"),
                new Declaration("main", "int", "disks", "The number that the user typed"),
                new Declaration("main", "TowerOfHanoi", "tower", "The object that solves the puzzle"));
    }

    public static String moveLine(int disk, String from, String to) {
        return "Move disk " + disk + " from " + from + " to " + to;
    }

    public static String totalLine(BigInteger counted) {
        return "Total number of moves = " + counted;
    }

    public static String formulaLine(int n) {
        return "2^n - 1 = " + doublings(n).get(n).subtract(ONE);
    }

    /** The values that {@code power} takes in {@link TowerOfHanoi#formula()}, for any n: 1, 2, 4 and on to 2^n. */
    public static List<BigInteger> doublings(int n) {
        List<BigInteger> powers = new ArrayList<>(List.of(ONE));
        for (int i = 1; i <= n; i++) {
            powers.add(powers.get(i - 1).multiply(TWO));
        }
        return List.copyOf(powers);
    }
}
