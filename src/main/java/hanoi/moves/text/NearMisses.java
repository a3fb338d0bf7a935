package hanoi.moves.text;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds lines that look like moves but were not understood. Skipping one could make a wrong list seem right. */
final class NearMisses {
    private NearMisses() {}

    /** The number of the first such line. */
    static OptionalInt first(TemplateIndex index, Set<LineTemplate> moves, LineTemplate main) {
        int firstLine =
                moves.stream().mapToInt(template -> template.firstLine).min().orElse(0);
        int lastLine =
                moves.stream().mapToInt(template -> template.lastLine).max().orElse(0);
        List<LineTemplate> usual = moves.stream()
                .sorted(Comparator.comparingInt(template -> -template.count))
                .limit(20)
                .toList();
        IntStream missed = index.templates.values().stream()
                .filter(template -> !template.hasTwoOrThreePegs()
                        && TemplateChoice.distanceFromAMove(template) <= TemplateChoice.distanceFromAMove(main))
                .filter(template -> {
                    boolean inside = template.lastLine > firstLine && template.firstLine < lastLine;
                    return usual.stream()
                                    .anyMatch(move -> hasAnotherPeg(template, move, inside)
                                            || lacksAPeg(template, move, firstLine))
                            || (inside && isHalfAMove(template, main));
                })
                .mapToInt(template -> template.firstLine);
        return IntStream.concat(
                        missed, IntStream.of(index.unevenLine).filter(line -> line >= firstLine && line <= lastLine))
                .min();
    }

    /** The same template, with something else where a peg should be. */
    private static boolean hasAnotherPeg(LineTemplate template, LineTemplate move, boolean inside) {
        if (template.words.size() != move.words.size() || template.words.isEmpty()) {
            return false;
        }
        for (int i = 0; i < template.words.size(); i++) {
            Word word = template.words.get(i);
            boolean wrongPeg = move.words.get(i) == Word.PEG
                    && !word.isArrow()
                    && (inside || word == Word.NUMBER || word.isLetter() || !move.numbers.isEmpty());
            if (word != move.words.get(i) && !wrongPeg) {
                return false;
            }
        }
        // Bare numbers could be anything, such as the input above the moves or what one peg holds.
        boolean rare = template.count * 3 <= move.count + 2;
        boolean listsDisks = template.pegs() == 1 && template.words.get(0) == Word.PEG && !rare;
        return move.isBare()
                ? template.pegs() > 0
                        && rare
                        && template.firstLine > move.firstLine
                        && template.words.stream().allMatch(word -> inside || !word.isText() || word.isLetter())
                : !(listsDisks && template.words.contains(Word.NUMBER) && move.numbers.isEmpty());
    }

    /** The same template, cut short or with a peg left out. */
    private static boolean lacksAPeg(LineTemplate template, LineTemplate move, int firstLine) {
        List<Word> rest =
                template.words.stream().filter(word -> word != Word.PEG).toList();
        List<Word> usual = move.words.stream().filter(word -> word != Word.PEG).toList();
        boolean cutShort = template.words.size() < move.words.size()
                && template.words.equals(move.words.subList(0, template.words.size()));
        return template.pegs() == 1
                && template.hasDirection()
                && template.firstLine >= firstLine
                && (cutShort || rest.equals(usual));
    }

    /** A rare line in another style that has a direction and little else, such as "b -> z" or "disk 1 to C". */
    private static boolean isHalfAMove(LineTemplate template, LineTemplate main) {
        boolean hasEnds = template.pegs() == 1
                || (template.numbers.size() >= 2 && template.words.stream().anyMatch(Word::isArrow));
        return hasEnds && template.count <= 2 && template.hasDirection() && template.wordsNotIn(main) <= 1;
    }
}
