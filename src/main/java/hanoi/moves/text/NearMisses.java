package hanoi.moves.text;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds lines that look like moves but were not understood. Skipping one could make a wrong list seem right. */
final class NearMisses {
    /** Keeps the work linear for a text in which every line is worded differently. */
    private static final int MAX_TEMPLATES_COMPARED = 20;

    private NearMisses() {}

    /**
     * The number of the first such line.
     *
     * @param moves the templates that were read as moves
     * @param commonest the one of them that most lines have
     */
    static OptionalInt first(TemplateIndex index, Set<LineTemplate> moves, LineTemplate commonest) {
        int firstLine =
                moves.stream().mapToInt(template -> template.firstLine).min().orElse(0);
        int lastLine =
                moves.stream().mapToInt(template -> template.lastLine).max().orElse(0);
        List<LineTemplate> common = moves.stream()
                .sorted(Comparator.comparingInt(template -> -template.count))
                .limit(MAX_TEMPLATES_COMPARED)
                .toList();
        IntStream.Builder missed = IntStream.builder();
        for (LineTemplate template : index.templates.values()) {
            boolean isTitleOrDebugLine =
                    TemplateChoice.distanceFromAMove(template) > TemplateChoice.distanceFromAMove(commonest);
            if (template.hasTwoOrThreePegs() || isTitleOrDebugLine) {
                continue;
            }
            boolean isAmongMoves = template.lastLine > firstLine && template.firstLine < lastLine;
            if (common.stream()
                            .anyMatch(move ->
                                    hasAnotherPeg(template, move, isAmongMoves) || lacksAPeg(template, move, firstLine))
                    || (isAmongMoves && isHalfAMove(template, commonest))) {
                missed.add(template.firstLine);
            }
        }
        if (index.unevenLine >= firstLine && index.unevenLine <= lastLine) {
            missed.add(index.unevenLine);
        }
        return missed.build().min();
    }

    /** Such as "Move from A to Z" beside moves like "Move from A to C". */
    private static boolean hasAnotherPeg(LineTemplate template, LineTemplate move, boolean isAmongMoves) {
        if (!differsOnlyInPegs(template, move, isAmongMoves)) {
            return false;
        }
        // A mistake happens now and then: in at most a third as many lines as the moves have, rounded up.
        boolean isRare = template.count <= (move.count + 2) / 3;
        if (move.isBare()) {
            // Beside moves like "1 3", a line such as "2 7" may also be the input above them, or what one peg holds.
            boolean looksBare =
                    isAmongMoves || template.words.stream().allMatch(word -> !word.isText() || word.isLetter());
            return template.pegs() > 0 && isRare && template.firstLine > move.firstLine && looksBare;
        }
        // Beside moves like "A -> C", many lines like "A -> 3" say what a peg holds.
        boolean listsDisks = template.pegs() == 1
                && template.words.get(0) == Word.PEG
                && !isRare
                && template.words.contains(Word.NUMBER)
                && move.numbers.isEmpty();
        return !listsDisks;
    }

    private static boolean differsOnlyInPegs(LineTemplate template, LineTemplate move, boolean isAmongMoves) {
        if (template.words.size() != move.words.size() || template.words.isEmpty()) {
            return false;
        }
        for (int i = 0; i < template.words.size(); i++) {
            Word word = template.words.get(i);
            // Above moves without numbers, whole words in the pegs' places make a heading: "Move from source to
            // target".
            boolean mayBeAHeading = !isAmongMoves && move.numbers.isEmpty() && word != Word.NUMBER && !word.isLetter();
            boolean isWrongPeg = move.words.get(i) == Word.PEG && !word.isArrow() && !mayBeAHeading;
            if (word != move.words.get(i) && !isWrongPeg) {
                return false;
            }
        }
        return true;
    }

    /** The same template, cut short or with a peg left out. */
    private static boolean lacksAPeg(LineTemplate template, LineTemplate move, int firstLine) {
        List<Word> rest =
                template.words.stream().filter(word -> word != Word.PEG).toList();
        List<Word> restOfMove =
                move.words.stream().filter(word -> word != Word.PEG).toList();
        boolean cutShort = template.words.size() < move.words.size()
                && template.words.equals(move.words.subList(0, template.words.size()));
        return template.pegs() == 1
                && template.hasDirection()
                && template.firstLine >= firstLine
                && (cutShort || rest.equals(restOfMove));
    }

    /** A rare line in another style that has a direction and little else, such as "b -> z" or "disk 1 to C". */
    private static boolean isHalfAMove(LineTemplate template, LineTemplate commonest) {
        boolean hasEnds = template.pegs() == 1
                || (template.numbers.size() >= 2 && template.words.stream().anyMatch(Word::isArrow));
        return hasEnds && template.count <= 2 && template.hasDirection() && template.wordsNotIn(commonest) <= 1;
    }
}
