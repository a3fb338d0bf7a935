package hanoi.moves.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The guess that lines hold many moves as plain groups of numbers, such as {@code (1, 3) (1, 2)}.
 *
 * @param first the number of the first peg
 * @param group how many numbers make a move
 * @param skipped how many of them come before its two pegs
 */
record NumberGroups(int first, int group, int skipped) implements PegMarker {
    private static final int MIN_NUMBERS_PER_LINE = 6;
    private static final int MAX_PROMPT_LENGTH = 20;

    static List<NumberGroups> guesses(List<TokenLine> sample) {
        sample.forEach(TokenLine::unmark);
        List<NumberGroups> guesses = new ArrayList<>();
        for (int first = 1; first >= 0; first--) {
            for (int group = 2; group <= 4; group++) {
                for (int skipped = group - 2; skipped >= 0; skipped--) {
                    guesses.add(new NumberGroups(first, group, skipped));
                }
            }
        }
        return guesses.stream().filter(guess -> guess.fits(sample)).toList();
    }

    /** Whether nearly every group on the long lines is two different pegs. */
    private boolean fits(List<TokenLine> sample) {
        int groups = 0;
        int good = 0;
        for (TokenLine line : sample) {
            int[] numbers = numbersIn(line);
            for (int at = startIn(line, numbers);
                    numbers.length >= MIN_NUMBERS_PER_LINE && at + group <= numbers.length;
                    at += group) {
                int from = line.value(numbers[at + skipped]);
                int to = line.value(numbers[at + skipped + 1]);
                groups++;
                boolean isMove = isPeg(from) && isPeg(to) && from != to && isPunctuatedLikeTheLast(line, numbers, at);
                boolean namesDisk = SlotRoles.isNamedDisk(line, numbers[at + skipped])
                        || SlotRoles.isNamedDisk(line, numbers[at + skipped + 1]);
                good += isMove && !namesDisk ? 1 : 0;
            }
        }
        return groups >= 2 && good >= 0.85 * groups;
    }

    /** The numbers that could be moves. Numbers in a title or a prompt are left out. */
    private static int[] numbersIn(TokenLine line) {
        int[] numbers = line.numberPositions();
        int start = 0;
        for (int i = 0; i < Math.min(line.size(), MAX_PROMPT_LENGTH); i++) {
            if (line.is(i, WordMeaning.DISKS) || line.is(i, WordMeaning.TASK)) {
                start = IntStream.range(i + 1, Math.min(line.size(), MAX_PROMPT_LENGTH))
                        .filter(at -> line.has(at, TokenLine.AFTER_PROMPT))
                        .findFirst()
                        .orElse(numbers.length < MIN_NUMBERS_PER_LINE ? line.size() : 0);
            }
        }
        int first = start;
        return first == 0
                ? numbers
                : IntStream.of(numbers).filter(place -> place >= first).toArray();
    }

    private boolean isPunctuatedLikeTheLast(TokenLine line, int[] numbers, int at) {
        return at < 2 * group
                || IntStream.range(at, at + group)
                        .allMatch(i -> IntStream.of(TokenLine.AFTER_STOP, TokenLine.AFTER_COMMA)
                                .allMatch(flag -> line.has(numbers[i], flag) == line.has(numbers[i - group], flag)));
    }

    /** Extra numbers come first, as a count or a prompt does, unless the line ends in words and a total. */
    private int startIn(TokenLine line, int[] numbers) {
        int last = numbers.length - 1;
        boolean total = last > 0 && numbers.length % group == 1 && line.is(numbers[last] - 1, WordMeaning.STEP);
        return total ? 0 : numbers.length % group;
    }

    @Override
    public void mark(TokenLine line) {
        int[] numbers = numbersIn(line);
        for (int at = startIn(line, numbers); at + group <= numbers.length; at += group) {
            int from = numbers[at + skipped];
            int to = numbers[at + skipped + 1];

            for (int place : new int[] {from, to}) {
                if (isPeg(line.value(place))) {
                    line.mark(place, line.value(place) - first);
                }
            }
        }
    }

    private boolean isPeg(int value) {
        return value >= first && value < first + 3;
    }

    @Override
    public String name(int peg) {
        return String.valueOf(first + peg);
    }
}
