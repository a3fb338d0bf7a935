package hanoi.moves.text;

import static java.util.Objects.requireNonNull;

import hanoi.moves.MoveAssumption;
import hanoi.puzzle.Puzzle;
import hanoi.text.Assumption;
import hanoi.text.UserError;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a text that lists what each peg holds, on one line or on a line for each peg. A move is a change between two. */
final class PositionReader {
    private static final int SAMPLE_LINES = 200;
    private static final int CHECKED_WITHOUT_A_TOWER = 5;

    /** The disks of the three pegs, in any order, and the line that completes them. */
    private record Position(List<List<Integer>> pegs, int line) {
        List<Integer> allDisks() {
            return pegs.stream().flatMap(List::stream).sorted().toList();
        }

        int pegOf(int disk) {
            if (pegs.get(0).contains(disk)) {
                return 0;
            }
            return pegs.get(1).contains(disk) ? 1 : 2;
        }
    }

    private final MoveText text;
    private final List<String> labels;
    private final boolean onOneLine;
    private boolean zeroIsADisk;
    private boolean digitsRunTogether;
    private @Nullable Position start;

    private PositionReader(MoveText text, List<String> labels, boolean onOneLine) {
        this.text = text;
        this.labels = labels;
        this.onOneLine = onOneLine;
    }

    /** Finds the positions, if there are at least two and the first is a whole tower or one move away from it. */
    static Optional<PositionReader> in(MoveText text) {
        List<List<PegContents>> sample = new ArrayList<>();
        Map<String, List<PegContents>> known = new HashMap<>();
        text.forEachLine(
                (number, line) -> sample.add(known.computeIfAbsent(line, PegContents::in)) && number < SAMPLE_LINES);
        for (int onALine : new int[] {3, 1}) {
            List<PegContents> listed = sample.stream()
                    .filter(pegs -> pegs.size() == onALine)
                    .flatMap(List::stream)
                    .toList();
            PositionReader positions = new PositionReader(text, usualLabels(listed), onALine == 3);
            if (listed.size() >= 6 && positions.findStart()) {
                return Optional.of(positions);
            }
        }
        return Optional.empty();
    }

    /** The three commonest labels in their first order, or three empty ones if the pegs have none. */
    private static List<String> usualLabels(List<PegContents> listed) {
        Map<String, Long> counts = listed.stream()
                .map(PegContents::label)
                .filter(label -> Collections.disjoint(
                        WordMeaning.of(label.toLowerCase(Locale.ROOT)),
                        Set.of(WordMeaning.STEP, WordMeaning.DISK, WordMeaning.DISKS)))
                .collect(Collectors.groupingBy(label -> label, LinkedHashMap::new, Collectors.counting()));
        Set<String> holding = listed.stream()
                .filter(peg -> !peg.disks().isEmpty())
                .map(PegContents::label)
                .collect(Collectors.toSet());
        List<String> usual = counts.keySet().stream()
                .sorted(Comparator.comparing(
                        (String label) -> -counts.getOrDefault(label, 0L) - (holding.contains(label) ? 1.5 : 0)))
                .limit(3)
                .toList();
        return usual.size() < 3 || usual.contains("")
                ? List.of("", "", "")
                : counts.keySet().stream().filter(usual::contains).toList();
    }

    private boolean findStart() {
        // Arrays of a fixed length are padded with zeros, but a single 0 is the smallest disk.
        for (int way = 0; way < 4; way++) {
            zeroIsADisk = way % 2 == 0;
            digitsRunTogether = way >= 2;
            List<Position> first = new ArrayList<>();
            forEachPosition(position -> first.add(position) && first.size() < CHECKED_WITHOUT_A_TOWER);
            if (first.size() >= 2 && isNearlyATower(first.get(0)) && agree(first)) {
                start = first.get(0);
                return true;
            }
        }
        return false;
    }

    /** Rows of small numbers can look like positions by chance, so without a whole tower more of them must agree. */
    private static boolean agree(List<Position> first) {
        List<Integer> disks = first.get(0).allDisks();
        boolean tower = first.get(0).pegs.stream().anyMatch(peg -> peg.size() > 1);
        return first.stream()
                .limit(tower ? 2 : first.size())
                .allMatch(position -> position.allDisks().equals(disks));
    }

    private static boolean isNearlyATower(Position position) {
        List<Integer> disks = position.allDisks();
        boolean inARow = !disks.isEmpty()
                && disks.get(0) <= 1
                && disks.size() <= Puzzle.MOST_DISKS
                && IntStream.range(0, disks.size()).allMatch(i -> disks.get(i) == disks.get(0) + i);
        return inARow && position.pegs.stream().anyMatch(peg -> peg.size() >= Math.max(1, disks.size() - 1));
    }

    /** The line without its listing of the pegs. What is left may be a move. */
    String withoutListing(String line) {
        List<PegContents> pegs = PegContents.in(line);
        if (!isListed(pegs)) {
            return line;
        }
        return onOneLine
                ? line.substring(0, pegs.get(0).start()) + " "
                        + line.substring(pegs.get(2).end())
                : "";
    }

    private boolean isListed(List<PegContents> pegs) {
        return pegs.size() == (onOneLine ? 3 : 1) && pegs.stream().allMatch(peg -> labels.contains(peg.label()));
    }

    /** How many disks the first position shows. */
    int disks() {
        return requireNonNull(start).allDisks().size();
    }

    RawMoves read() {
        Position first = requireNonNull(start);
        List<Integer> disks = first.allDisks();
        RawMoves written = new RawMoves(labels.get(0).isEmpty() ? List.of("A", "B", "C") : labels, text.origin);
        written.disksShown = disks.size();
        written.assumptions.add(new MoveAssumption.Listings(text.origin.subject()
                + " lists what the pegs hold, so each move is taken to be the change from one listing to the next."
                + (labels.get(0).isEmpty() ? " The pegs have no names, and are called A, B and C." : "")
                + " A listing that changes nothing is not a move."));
        Position[] before = {first};
        if (first.pegs.stream().noneMatch(peg -> peg.size() == disks.size())) {
            int home = first.pegs.get(first.pegOf(disks.get(0))).size() > 1
                    ? first.pegOf(disks.get(0))
                    : first.pegOf(disks.get(disks.size() - 1));
            List<List<Integer>> tower = new ArrayList<>(Collections.nCopies(3, List.of()));
            tower.set(home, disks);
            before[0] = new Position(tower, first.line);
            written.assumptions.add(
                    Assumption.of("The start is not listed, so the first listing is taken to follow the first move."));
        }
        forEachPosition(after -> {
            if (!after.allDisks().equals(disks)) {
                throw new UserError(
                        "The listing that ends on %s, %s, does not have each of the %d disks once. Look at it yourself."
                                .formatted(text.origin.line(after.line), text.quote(after.line), disks.size()));
            }
            List<Integer> moved = disks.stream()
                    .filter(disk -> before[0].pegOf(disk) != after.pegOf(disk))
                    .toList();
            if (!moved.isEmpty()) {
                int disk = moved.get(moved.size() - 1);
                int label = moved.size() == 1 ? disk : RawMoves.SEVERAL;
                written.add(before[0].pegOf(disk), after.pegOf(disk), label, after.line);
            }
            before[0] = after;
            return true;
        });
        return written;
    }

    private List<Integer> disksOf(PegContents peg) {
        if (!digitsRunTogether && (zeroIsADisk || !peg.disks().contains(0))) {
            return peg.disks();
        }
        return peg.disks().stream()
                .flatMap(number -> digitsRunTogether
                        ? number.toString().chars().mapToObj(digit -> digit - '0')
                        : Stream.of(number))
                .filter(disk -> disk > 0 || zeroIsADisk)
                .toList();
    }

    private void forEachPosition(Predicate<Position> visitor) {
        List<PegContents> gathered = new ArrayList<>();
        text.forEachLine((number, line) -> {
            List<PegContents> pegs = PegContents.in(line);
            if (isListed(pegs)) {
                gathered.addAll(pegs);
            }
            if (gathered.size() < 3) {
                return start != null || number < SAMPLE_LINES;
            }
            // A program may list the pegs in the order of its parameters, which changes with every call.
            gathered.sort(Comparator.comparingInt(peg -> labels.indexOf(peg.label())));
            Position position =
                    new Position(gathered.stream().map(peg -> disksOf(peg)).toList(), number);
            gathered.clear();
            return visitor.test(position);
        });
    }
}
