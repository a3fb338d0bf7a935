package hanoi.moves.text;

import hanoi.moves.MoveList;
import hanoi.moves.Replay;
import hanoi.puzzle.Board;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The guess that the pegs are numbers, starting at {@code first}. Lines with the same template show which numbers are
 * the pegs: two slots that stay in range and differ from each other. A line that is like no other is read by its arrows
 * and words alone.
 */
final class NumberPegs implements PegMarker {
    private static final int MAX_SLOTS = 8;
    private static final int MAX_WORDING_LENGTH = 60;
    private static final int MIN_SAMPLE_LINES = 3;
    private static final double MOSTLY = 0.8;

    private final int first;
    private final Map<List<Word>, List<Integer>> slotsByWording = new LinkedHashMap<>();

    NumberPegs(int first, List<TokenLine> sample) {
        this.first = first;
        Map<List<Word>, List<TokenLine>> byWording = new LinkedHashMap<>();
        for (TokenLine line : sample) {
            line.unmark();
            if (line.size() <= MAX_WORDING_LENGTH) {
                byWording
                        .computeIfAbsent(line.masked(0, line.size()), key -> new ArrayList<>())
                        .add(line);
            }
        }
        byWording.forEach((wording, lines) -> {
            if (lines.size() > 1 && links(lines.get(0)).size() < 2) {
                slotsByWording.put(wording, pegSlots(lines));
            }
        });
    }

    @Override
    public void mark(TokenLine line) {
        for (int place : placesIn(line)) {
            if (inRange(line.value(place))) {
                line.mark(place, line.value(place) - first);
            }
        }
    }

    private List<Integer> placesIn(TokenLine line) {
        List<Word> wording = line.size() <= MAX_WORDING_LENGTH ? line.masked(0, line.size()) : List.of();
        List<Integer> known = slotsByWording.get(wording);
        if (known != null) {
            return known;
        }
        List<List<Integer>> links = links(line);
        if (links.size() >= 2) {
            return links.stream().flatMap(List::stream).toList();
        }
        // A prompt or a number in front of a known wording.
        for (int start = 1; start < wording.size() - 1; start++) {
            int offset = start;
            List<Integer> ending = slotsByWording.getOrDefault(wording.subList(start, wording.size()), List.of());
            boolean bare = wording.stream().skip(start).allMatch(word -> word == Word.NUMBER);
            if (!ending.isEmpty() && (!bare || line.has(start, TokenLine.AFTER_PROMPT | TokenLine.AFTER_STOP))) {
                return ending.stream().map(place -> place + offset).toList();
            }
        }
        return links.size() == 1 ? links.get(0) : pegSlots(List.of(line));
    }

    /** The pairs of numbers that an arrow or a "to" joins. A range in brackets, as in a prompt, does not count. */
    private static List<List<Integer>> links(TokenLine line) {
        List<List<Integer>> links = new ArrayList<>();
        int[] numbers = line.numberPositions();
        for (int i = 0; i + 1 < numbers.length; i++) {
            int one = numbers[i];
            int other = numbers[i + 1];
            boolean arrow = other == one + 2 && line.word(one + 1).isArrow();
            boolean joined = other - one <= 4
                    && IntStream.range(one + 1, other)
                            .anyMatch(at -> line.word(at).isArrow() || line.is(at, WordMeaning.TO));
            boolean range =
                    !arrow && line.has(one, TokenLine.IN_BRACKETS) && line.has(other + 1, TokenLine.AFTER_PROMPT);
            boolean fromFollows = i + 2 < numbers.length
                    && follows(line, numbers[i + 2], WordMeaning.FROM)
                    && !follows(line, one, WordMeaning.FROM)
                    && numbers.length <= 4;
            if (joined
                    && !range
                    && !fromFollows
                    && !SlotRoles.isNamedDisk(line, one)
                    && !SlotRoles.isNamedDisk(line, other)
                    && !isChain(line, numbers, i)) {
                links.add(List.of(one, other));
                i++;
            }
        }
        return links;
    }

    // In "1 -> 2 -> 3" the pegs need not be the first two.
    private static boolean isChain(TokenLine line, int[] numbers, int i) {
        IntPredicate isArrow = at -> line.word(at).isArrow();
        return numbers.length == 3
                && i < 2
                && IntStream.range(numbers[0], numbers[2]).filter(isArrow).count() == 2;
    }

    /** The token positions of the pegs in lines of one template: none, two, or three if the spare is named too. */
    private List<Integer> pegSlots(List<TokenLine> lines) {
        TokenLine model = lines.get(0);
        int[] numbers = model.numberPositions();
        List<Integer> slots = IntStream.of(numbers)
                .boxed()
                .filter(place -> numbers.length <= MAX_SLOTS && !SlotRoles.isNamedDisk(model, place))
                .filter(place -> fractionOf(lines, line -> inRange(line.value(place)))
                        >= (cueScore(model, place) > 0 ? 0.5 : MOSTLY))
                .toList();
        List<Integer> best = List.of();
        double bestScore = 0;
        for (int one : slots) {
            for (int other : slots.subList(slots.indexOf(one) + 1, slots.size())) {
                double differ = fractionOf(lines, line -> line.value(one) != line.value(other));
                int cues = cueScore(model, one) + cueScore(model, other);
                boolean bare = IntStream.range(0, model.size())
                        .allMatch(at -> model.word(at).isMoveWord());
                boolean plausible = cues >= 2
                        || ((bare || lines.size() >= MIN_SAMPLE_LINES) && (differ >= 0.5 || numbers.length == 2));
                // In a tie the later pair wins, because counters and disks usually come first.
                double score = 1
                        + 3 * differ
                        + legalScore(lines, one, other)
                        + cues
                        - counterPenalty(lines, one)
                        - counterPenalty(lines, other)
                        + 0.4 * (slots.indexOf(one) + slots.indexOf(other));
                if (plausible && score > bestScore) {
                    best = List.of(one, other);
                    bestScore = score;
                }
            }
        }
        return withSpare(best, slots, lines);
    }

    private static List<Integer> withSpare(List<Integer> pair, List<Integer> slots, List<TokenLine> lines) {
        for (int third : slots) {
            List<Integer> three = Stream.concat(pair.stream(), Stream.of(third))
                    .distinct()
                    .sorted()
                    .toList();
            boolean hasEvidence = lines.size() >= MIN_SAMPLE_LINES || follows(lines.get(0), third, WordMeaning.VIA);
            if (three.size() == 3
                    && hasEvidence
                    && fractionOf(
                                    lines,
                                    line -> three.stream()
                                                    .map(line::value)
                                                    .distinct()
                                                    .count()
                                            == 3)
                            > 0.9) {
                return three;
            }
        }
        return pair;
    }

    private static int cueScore(TokenLine line, int place) {
        boolean arrow = (place > 0 && line.word(place - 1).isArrow())
                || (place + 1 < line.size() && line.word(place + 1).isArrow());
        boolean led = follows(line, place, WordMeaning.FROM)
                || follows(line, place, WordMeaning.TO)
                || line.is(place - 1, WordMeaning.PEG);
        boolean followed = IntStream.of(place + 1, place + 2)
                .anyMatch(at -> line.is(at, WordMeaning.FROM_AFTER) || line.is(at, WordMeaning.TO_AFTER));
        return arrow || led || followed ? 1 : 0;
    }

    /** Whether such a word comes before a number, with at most two words between, as in "from the peg 2". */
    private static boolean follows(TokenLine line, int place, WordMeaning meaning) {
        for (int at = place - 1; at >= Math.max(0, place - 3) && !line.isNumber(at); at--) {
            if (line.is(at, meaning)) {
                return true;
            }
        }
        return false;
    }

    /** A score from 0 to 2 for how legal the first lines are, if these slots are their source and target. */
    private double legalScore(List<TokenLine> lines, int one, int other) {
        int tried = Math.min(lines.size(), 16);
        Board board = null;
        for (int made = 0; made < tried; made++) {
            int from = lines.get(made).value(one);
            int to = lines.get(made).value(other);
            if (!inRange(from) || !inRange(to)) {
                return 2.0 * made / tried;
            }
            board = board == null ? Board.start(tried, Peg.at(from - first)) : board;
            Move move = Replay.moveOn(
                    board,
                    new MoveList.Entry(Peg.at(from - first), Peg.at(to - first), MoveList.Entry.TOP_DISK, -1, 0),
                    tried);
            if (board.ruleBrokenBy(move).isPresent()) {
                return 2.0 * made / tried;
            }
            board = board.after(move);
        }
        return 2;
    }

    /** Evidence that a slot is not a peg: it counts the lines, or has the smallest disk on every second line. */
    private static double counterPenalty(List<TokenLine> lines, int place) {
        int min = lines.stream().mapToInt(line -> line.value(place)).min().orElse(0);
        int changes = lines.size() - 1;
        long counts = IntStream.range(0, changes)
                .filter(i -> lines.get(i + 1).value(place) == lines.get(i).value(place) + 1)
                .count();
        long alternates = IntStream.range(0, changes)
                .filter(i ->
                        (lines.get(i).value(place) == min) != (lines.get(i + 1).value(place) == min))
                .count();
        return (changes >= 2 && counts == changes) || (changes >= 4 && alternates >= 0.8 * changes) ? 2 : 0;
    }

    private static double fractionOf(List<TokenLine> lines, Predicate<TokenLine> test) {
        return lines.stream().filter(test).count() / (double) lines.size();
    }

    private boolean inRange(int value) {
        return value >= first && value < first + 3;
    }

    @Override
    public String name(int peg) {
        return String.valueOf(first + peg);
    }
}
