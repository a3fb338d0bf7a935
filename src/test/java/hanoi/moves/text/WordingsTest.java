package hanoi.moves.text;

import static hanoi.Fixtures.anyPuzzle;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Solver;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Writes random games, right and wrong, in many wordings, and reads the same moves back. */
class WordingsTest {
    private static final List<String> ABOVE = List.of(
            "",
            "",
            "Tower of Hanoi\n==============\n",
            "Enter the number of disks (1 to 10): ",
            "Name: Sam, class 10 B\n\n",
            "Solving the puzzle with {n} disks from {f} to {t} using {v}\n",
            "C:\\school\\hw2>java Main\nHow many disks? {n}\n",
            "n = {n}\n");
    private static final List<String> BELOW = List.of(
            "",
            "",
            "\nTotal moves: {m}\n",
            "\n\nDone in {m} moves (2 ms).\n",
            "\nAll disks were moved from {f} to {t}.\n",
            "\nException in thread \"main\" java.lang.IllegalStateException: 2\n\tat Main.b(Main.java:3)\n\tat Main.a(Main.java:1)\n");

    static Stream<String> wordings() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/wordings.txt")).stream()
                .filter(line -> !line.startsWith("#"));
    }

    /** The solution, or that with a move lost, doubled, exchanged or turned round, or cut short, or a random walk. */
    private static List<Move> game(Puzzle puzzle, Random random) {
        List<Move> moves = new ArrayList<>();
        new Solver(moves::add).hanoi(puzzle.disks(), puzzle.from(), puzzle.to(), puzzle.via());
        int at = 1 + random.nextInt(moves.size() - 2);
        switch (random.nextInt(8)) {
            case 0 -> moves.remove(at);
            case 1 -> moves.add(at, moves.get(at));
            case 2 -> Collections.swap(moves, at, at + 1);
            case 3 ->
                moves.set(
                        at,
                        new Move(
                                moves.get(at).disk(),
                                moves.get(at).to(),
                                moves.get(at).from()));
            case 4 -> moves.subList(Math.max(6, at), moves.size()).clear();
            case 5 -> moves.add(new Move(new Disk(1), puzzle.to(), puzzle.via()));
            default -> {}
        }
        return moves;
    }

    @ParameterizedTest
    @MethodSource("wordings")
    void givesTheSameMovesBack(String wording) {
        String[] parts = Arrays.copyOf(wording.split(" :: ", -1), 4);
        String[] pegs = parts[0].split(" ", -1);
        String between = parts[2] == null || parts[2].isEmpty()
                ? "\n"
                : parts[2].replace('_', ' ').replace("~", "");
        Random random = new Random(wording.hashCode());
        for (int round = 0; round < Integer.getInteger("rounds", 12); round++) {
            Puzzle puzzle = anyPuzzle(3 + random.nextInt(3), random);
            List<Move> moves = game(puzzle, random);
            BiFunction<String, Move, String> fill = (text, move) -> text.replace(
                            "{f}", pegs[move.from().index()])
                    .replace("{t}", pegs[move.to().index()])
                    .replace("{v}", pegs[Peg.spare(move.from(), move.to()).index()])
                    .replace("{d}", "" + move.disk().size())
                    .replace("{z}", "" + (move.disk().size() - 1))
                    .replace("{n}", "" + puzzle.disks())
                    .replace("{m}", "" + moves.size());
            Move task = new Move(new Disk(1), puzzle.from(), puzzle.to());
            String above = ABOVE.get(random.nextInt(ABOVE.size()));
            String text = fill.apply(above, task)
                    + (parts[3] == null ? "" : "\n" + parts[3].replace('~', '\n') + "\n")
                    + IntStream.range(0, moves.size())
                            .mapToObj(i -> fill.apply(parts[1], moves.get(i))
                                    .replace("{i}", "" + (i + 1))
                                    .replace("{j}", "" + i))
                            .collect(joining(between))
                    + fill.apply(BELOW.get(random.nextInt(BELOW.size())), task);
            boolean named = parts[1].matches(".*\\{[dz]}.*");
            assertThat(readBack(text))
                    .as(text)
                    .isEqualTo(moves.stream()
                            .map(move -> (named ? move.disk().size() : 0)
                                    + pegs[move.from().index()]
                                    + pegs[move.to().index()])
                            .collect(joining(" ")));
        }
    }

    private static String readBack(String text) {
        try {
            MoveList list = MoveListReader.read(Sample.text(text), PuzzleConstraints.NONE);
            return list.moves().stream()
                    .map(move -> move.disk()
                            + list.names().of(move.from())
                            + list.names().of(move.to()))
                    .collect(joining(" "));
        } catch (UserError e) {
            return e.getMessage();
        }
    }
}
