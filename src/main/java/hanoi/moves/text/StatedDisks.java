package hanoi.moves.text;

import hanoi.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The number of disks that a text states outside its moves, as in "3 disks" or "Number of disks (1 to 9): 3". */
record StatedDisks(int count, int line) {
    private static final int MAX_LINE_LENGTH = 300;
    private static final int MAX_LINES = 200;

    /** Looks above the first move, and failing that below the last. */
    static Optional<StatedDisks> in(MoveText text, RawMoves moves) {
        int firstMove = moves.line(0);
        int lastMove = moves.line(moves.size() - 1);
        Tokenizer tokenizer = new Tokenizer(Tokenizer.Split.PLAIN);
        TokenLine line = new TokenLine();
        List<StatedDisks> found = new ArrayList<>();
        boolean[] asked = {false};
        text.forEachLine((number, written) -> {
            boolean above = number <= firstMove && number < MAX_LINES;
            if ((above || (number > lastMove && number < lastMove + MAX_LINES))
                    && !written.isBlank()
                    && !CodeLines.is(written)) {
                tokenizer.read(written.substring(0, Math.min(written.length(), MAX_LINE_LENGTH)), line);
                boolean loneNumber = line.size() == 1 && line.isNumber(0) && line.value(0) != moves.size();
                boolean answer = asked[0] && above && number < firstMove && loneNumber;
                OptionalInt count = answer ? OptionalInt.of(line.value(0)) : countIn(line, number == firstMove, moves);
                count.stream()
                        .filter(n -> n >= 1 && n <= Puzzle.MOST_DISKS)
                        .forEach(n -> found.add(new StatedDisks(n, number)));
                asked[0] = IntStream.range(0, line.size()).anyMatch(i -> line.is(i, WordMeaning.DISKS));
            }
            return found.isEmpty();
        });
        return found.stream().findFirst();
    }

    private static OptionalInt countIn(TokenLine line, boolean hasAMove, RawMoves moves) {
        boolean call = IntStream.range(0, line.size())
                .anyMatch(i -> (line.has(i, TokenLine.ARGUMENT) && line.isNumber(i))
                        || (line.is(i, WordMeaning.DEBUG) && !line.word(i).key.equals("enter")));
        for (int i = 0; i < line.size() && !call; i++) {
            if (!line.isNumber(i) || isInARange(line, i)) {
                continue;
            }
            int noun =
                    line.is(i + 1, WordMeaning.NUMBER) && !line.word(i + 1).key.equals("of") ? i + 2 : i + 1;
            boolean plain = !line.has(i + 1, TokenLine.AFTER_STOP | TokenLine.AFTER_PROMPT | TokenLine.AFTER_COMMA)
                    && (!line.isNumber(noun + 1) || line.is(noun + 2, WordMeaning.PEG));
            boolean counted = plain
                    && (line.is(noun, WordMeaning.DISKS)
                            || (!hasAMove
                                    && (line.is(noun, WordMeaning.DISK)
                                            || (line.is(noun + 1, WordMeaning.DISK) && noun > i + 1))));
            if (counted || (isAnswer(line, i) && (!hasAMove || endsThePrompt(line, i, moves)))) {
                return OptionalInt.of(line.value(i));
            }
            if (hasAMove) {
                break;
            }
        }
        return OptionalInt.empty();
    }

    /** Whether the number answers a question about disks: "disks: 3", "n = 3", "How many rings? 3". */
    private static boolean isAnswer(TokenLine line, int at) {
        boolean answers = line.has(at, TokenLine.AFTER_PROMPT)
                || line.is(at - 1, WordMeaning.DISKS)
                || line.is(at - 1, WordMeaning.NUMBER)
                || (at > 0 && line.word(at - 1).isArrow());
        int previous = at - 1;
        while (previous >= 0
                && (!line.isNumber(previous)
                        || isInARange(line, previous)
                        || line.has(previous, TokenLine.IN_BRACKETS))) {
            previous--;
        }
        List<Word> question = line.masked(previous + 1, at);
        boolean saysDisk = question.stream().anyMatch(word -> word.is(WordMeaning.DISK));
        boolean endsInN =
                !question.isEmpty() && question.get(question.size() - 1).key.equals("n");
        boolean ofDisks = question.stream().anyMatch(word -> word.is(WordMeaning.DISKS))
                || (line.has(at, TokenLine.AFTER_PROMPT) && (saysDisk ? question.size() > 1 : endsInN));
        return answers
                && ofDisks
                && question.stream().noneMatch(word -> word.is(WordMeaning.STEP) && !word.key.equals("total"))
                && !line.is(at + 1, WordMeaning.PEG);
    }

    /** On the first move's line, a number after the prompt may be the move's own: its counter, disk or peg. */
    private static boolean endsThePrompt(TokenLine line, int at, RawMoves moves) {
        boolean ownNumber = line.value(at) <= 1 || moves.label(0) == line.value(at);
        boolean leadsAPair = moves.names.get(0).matches("\\d")
                && at + 1 < line.size()
                && (line.word(at + 1).isDirection() || line.isNumber(at + 1));
        return !ownNumber && !leadsAPair;
    }

    private static boolean isInARange(TokenLine line, int at) {
        IntPredicate joins = i -> i >= 0
                && i < line.size()
                && (line.is(i, WordMeaning.TO)
                        || Set.of("and", "bis", "a", "y", "et").contains(line.word(i).key));
        boolean bound = at > 0
                && Set.of("max", "maximum", "min", "minimum", "most", "least").contains(line.word(at - 1).key);
        boolean dashed = line.has(at, TokenLine.IN_BRACKETS)
                && ((line.isNumber(at + 1) && line.has(at + 1, TokenLine.IN_BRACKETS))
                        || (line.isNumber(at - 1) && line.has(at - 1, TokenLine.IN_BRACKETS)));
        boolean startsRange = joins.test(at + 1) && line.isNumber(at + 2);
        boolean endsRange = joins.test(at - 1)
                && (line.isNumber(at - 2) || (at >= 2 && line.word(at - 2).key.equals("up")));
        return bound || dashed || startsRange || endsRange;
    }
}
