package hanoi.moves;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds lines that look like moves and were not understood. To pass over one could make a wrong list seem right. */
final class NearMisses {
    private NearMisses() {}

    /** The number of the first such line. */
    static OptionalInt first(TemplateIndex survey, Set<LineTemplate> moves, LineTemplate main) {
        int firstLine = moves.stream().mapToInt(shape -> shape.firstLine).min().orElse(0);
        int lastLine = moves.stream().mapToInt(shape -> shape.lastLine).max().orElse(0);
        List<LineTemplate> usual = moves.stream()
                .sorted(Comparator.comparingInt(shape -> -shape.count))
                .limit(20)
                .toList();
        IntStream missed = survey.shapes.values().stream()
                .filter(shape -> !shape.couldBeAMove() && TemplateChoice.oddness(shape) <= TemplateChoice.oddness(main))
                .filter(shape -> {
                    boolean inside = shape.lastLine > firstLine && shape.firstLine < lastLine;
                    return usual.stream()
                                    .anyMatch(move ->
                                            hasAnotherPeg(shape, move, inside) || lacksAPeg(shape, move, firstLine))
                            || (inside && isHalfAMove(shape, main));
                })
                .mapToInt(shape -> shape.firstLine);
        return IntStream.concat(
                        missed, IntStream.of(survey.unevenLine).filter(line -> line >= firstLine && line <= lastLine))
                .min();
    }

    /** The same wording, with something else where a peg should be. */
    private static boolean hasAnotherPeg(LineTemplate shape, LineTemplate move, boolean inside) {
        if (shape.words.size() != move.words.size() || shape.words.isEmpty()) {
            return false;
        }
        for (int i = 0; i < shape.words.size(); i++) {
            Word word = shape.words.get(i);
            boolean wrongPeg = move.words.get(i) == Word.PEG
                    && !word.isArrow()
                    && (inside || word == Word.NUMBER || word.isLetter() || !move.numbers.isEmpty());
            if (word != move.words.get(i) && !wrongPeg) {
                return false;
            }
        }
        // Bare numbers could be anything, such as the input above the moves or what one peg holds.
        boolean rare = shape.count * 3 <= move.count + 2;
        boolean listsDisks = shape.pegs() == 1 && shape.words.get(0) == Word.PEG && !rare;
        return move.isBare()
                ? shape.pegs() > 0
                        && rare
                        && shape.firstLine > move.firstLine
                        && shape.words.stream().allMatch(word -> inside || !word.isWritten() || word.isLetter())
                : !(listsDisks && shape.words.contains(Word.NUMBER) && move.numbers.isEmpty());
    }

    /** The same wording, cut short or with a peg left out. */
    private static boolean lacksAPeg(LineTemplate shape, LineTemplate move, int firstLine) {
        List<Word> rest = shape.words.stream().filter(word -> word != Word.PEG).toList();
        List<Word> usual = move.words.stream().filter(word -> word != Word.PEG).toList();
        boolean cutShort =
                shape.words.size() < move.words.size() && shape.words.equals(move.words.subList(0, shape.words.size()));
        return shape.pegs() == 1
                && shape.hasDirection()
                && shape.firstLine >= firstLine
                && (cutShort || rest.equals(usual));
    }

    /** A rare line in another style that has a direction and little else, such as "b -> z" or "disk 1 to C". */
    private static boolean isHalfAMove(LineTemplate shape, LineTemplate main) {
        boolean hasEnds = shape.pegs() == 1
                || (shape.numbers.size() >= 2 && shape.words.stream().anyMatch(Word::isArrow));
        return hasEnds && shape.count <= 2 && shape.hasDirection() && shape.wordsNotIn(main) <= 1;
    }
}
