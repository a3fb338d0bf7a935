package hanoi.moves;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Scores a guess at a text's pegs by how much of the text it turns into moves, and how like moves those are. */
final class Plausibility {
    private Plausibility() {}

    static double of(PegMarker marker, List<Line> sample, Tokenizer.Cut cut) {
        Survey survey = new Survey();
        for (int i = 0; i < sample.size(); i++) {
            sample.get(i).unmark();
            marker.mark(sample.get(i));
            survey.add(sample.get(i), i + 1);
        }
        // Words that are no pegs tend to cut each line of a list into two or three supposed moves.
        long lines =
                IntStream.range(0, survey.size()).map(survey::line).distinct().count();
        boolean plainNames = cut == Tokenizer.Cut.PLAIN
                && (marker instanceof NumberPegs
                        || (marker instanceof WordPegs words
                                && words.names().stream()
                                        .allMatch(name -> name.key.matches("[abcxyz]") || name.is(Sense.PEG_NAMES))));
        boolean chopped = !plainNames && lines >= 3 && survey.size() > 1.3 * lines && survey.size() < 4 * lines;
        return ShapeChoice.of(survey)
                .filter(choice -> !isMostlyOutOfRange(survey, choice.main))
                .map(choice -> score(marker, choice, cut) * (chopped ? 0.25 : 1))
                .orElse(0.0);
    }

    private static double score(PegMarker marker, ShapeChoice choice, Tokenizer.Cut cut) {
        Set<Shape> moves = choice.readings().get(0);
        // Debug lines that name the same pegs speak for the guess too.
        int leftOut = choice.leftOutOf(moves).stream()
                .mapToInt(shape -> shape.count)
                .filter(count -> count > 1)
                .sum();
        BitSet pairs = new BitSet();
        double evidence = 0;
        int count = 0;
        for (Shape shape : moves) {
            shape.combinations.stream().forEach(pegs -> pairs.set(pegs & 0xf));
            double pieces = shape.withDifferentPegs + 0.3 * (shape.count - shape.withDifferentPegs);
            evidence += pieces
                    * (isJoined(shape) ? 2 : shape.drawn && shape.isBare() ? 0.5 : 1)
                    * (shape.count > 1 ? 1 : 0.8);
            count += shape.count;
        }
        boolean usualNames = hasUsualNames(marker);
        // Any prose has some words that come back. A list also has few wordings, or arrows and words for from and to.
        boolean patterned = count >= 3 && moves.size() * 2 <= count && pairs.cardinality() >= 2;
        boolean pointed = moves.stream().allMatch(shape -> isJoined(shape) || shape.isBare() || shape.count > 1)
                || moves.stream().filter(Plausibility::isJoined).count() * 2 > moves.size();
        boolean slight = count < 3 && moves.stream().anyMatch(Plausibility::isMoreLikeProse);
        Shape commonest = Collections.max(moves, Comparator.comparingInt(shape -> shape.count));
        boolean fixed = !usualNames
                && commonest.count >= 2
                && hasAFixedPeg(commonest)
                && !(isJoined(commonest) && commonest.words.stream().allMatch(Word::isCommon));
        boolean evident = usualNames
                ? pointed
                : count >= 3 && pairs.cardinality() >= 3 && moves.stream().allMatch(Plausibility::isJoined);
        boolean loneName = count == 1
                && moves.stream()
                        .allMatch(shape -> isJoined(shape)
                                && shape.words.stream()
                                                .filter(Word::isDirection)
                                                .count()
                                        >= 2
                                && shape.has(Sense.DISK));
        if (slight
                || fixed
                || !(patterned || evident || loneName)
                || (cut != Tokenizer.Cut.PLAIN
                        && !patterned
                        && !(usualNames && moves.size() == 1 && count == 1 && isTerse(moves)))) {
            return 0;
        }
        double variety = 1 + 0.3 * Math.min(3, pairs.cardinality() - 1);
        double kind = marker instanceof WordPegs ? (usualNames ? 1.5 : 1.1) : marker instanceof NumberStream ? 0.9 : 1;
        return (evidence + 0.5 * Math.min(leftOut, 4 * count))
                * variety
                * kind
                * (marker.name(2).isEmpty() ? 0.5 : 1)
                * (cut == Tokenizer.Cut.PLAIN
                        ? 1
                        : cut == Tokenizer.Cut.STEMS
                                        && marker.name(0).codePoints().anyMatch(Character::isIdeographic)
                                ? 1.05
                                : 0.7);
    }

    /** In any table of numbers, the first few rows may happen to hold only 1, 2 and 3. */
    private static boolean isMostlyOutOfRange(Survey survey, Shape main) {
        Function<Shape, List<Word>> outline = shape -> shape.words.stream()
                .map(word -> word == Word.PEG || word.isLetter() ? Word.NUMBER : word)
                .toList();
        List<Word> wanted = outline.apply(main);
        return survey.shapes.values().stream()
                        .filter(shape -> shape.words.size() == wanted.size()
                                && outline.apply(shape).equals(wanted)
                                && shape.drawn == main.drawn)
                        .mapToInt(shape -> shape.couldBeAMove() ? -shape.count : shape.count)
                        .sum()
                > 0;
    }

    private static boolean hasUsualNames(PegMarker marker) {
        return !(marker instanceof WordPegs words) || words.names().stream().allMatch(WordPegs::isUsualName);
    }

    private static boolean isMoreLikeProse(Shape shape) {
        boolean ofTheTask = ShapeChoice.oddness(shape) > 1
                || (shape.countsDisks() && shape.numbers.stream().noneMatch(slot -> slot.afterDiskWord));
        return ofTheTask
                || shape.withDifferentPegs == 0
                || shape.words.stream().filter(word -> !word.isCommon()).count() > 8;
    }

    /** A word that always stands in one slot is more likely a part of the wording. */
    private static boolean hasAFixedPeg(Shape shape) {
        return IntStream.range(0, shape.pegs())
                .anyMatch(slot -> shape.combinations.stream()
                                .map(pegs -> pegs >> (2 * slot) & 3)
                                .distinct()
                                .count()
                        == 1);
    }

    private static boolean isTerse(Set<Shape> moves) {
        return moves.stream().allMatch(shape -> shape.words.size() == 2);
    }

    /** Whether an arrow or a word for from or to stands between its pegs. */
    private static boolean isJoined(Shape shape) {
        return shape.words.subList(shape.pegPlaces.get(0), shape.pegPlaces.get(shape.pegs() - 1)).stream()
                .anyMatch(word -> word.isDirection() || (word.key.equals("a") && shape.has(Sense.FROM)));
    }
}
