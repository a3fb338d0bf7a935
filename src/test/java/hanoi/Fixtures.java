package hanoi;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.table.DryRun;
import hanoi.table.Table;
import hanoi.trace.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Short ways to name what many tests need. */
public final class Fixtures {
    private Fixtures() {}

    public static BigInteger big(long number) {
        return BigInteger.valueOf(number);
    }

    public static Run run(int disks) {
        return Run.solving(Puzzle.of(disks));
    }

    public static Trace trace(int disks) {
        return run(disks).trace();
    }

    /** A puzzle with a start and a target drawn at random. */
    public static Puzzle anyPuzzle(int disks, Random random) {
        int from = random.nextInt(3);
        return new Puzzle(disks, PegNames.ABC, Peg.at(from), Peg.at((from + 1 + random.nextInt(2)) % 3));
    }

    public static BigInteger anyStep(Trace trace, Random random) {
        return new BigInteger(80, random).mod(trace.steps().add(ONE));
    }

    public static List<List<String>> rowsOf(Table table) {
        List<List<String>> rows = new ArrayList<>();
        table.rows().forEach(rows::add);
        return rows;
    }

    /** The blocks of a file in which each starts with {@code ===} and its title. */
    public static Stream<String> blocksOf(Path file) throws IOException {
        return Pattern.compile("(?m)^=== ")
                .splitAsStream(Files.readString(file))
                .skip(1);
    }

    /** The dry run by step, with its header, as lines of cells with commas between them. */
    public static List<String> rows(Trace trace) {
        Table table = DryRun.byStep(trace).table(ZERO, trace.steps());
        return Stream.concat(Stream.of(table.header()), rowsOf(table).stream())
                .map(row -> String.join(",", row))
                .toList();
    }

    public static String sample(String name) {
        try (InputStream in = Fixtures.class.getResourceAsStream("/console/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
