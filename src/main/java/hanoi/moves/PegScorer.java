package hanoi.moves;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Scores a guess at a text's pegs by how much of the text it turns into moves, and how like moves those are. */
final class PegScorer {
    private final PegMarker marker;
    private final Tokenizer.Split cut;
    private final TemplateIndex survey;
    private final TemplateChoice choice;
    private final Set<LineTemplate> moves;
    private final int count;
    /** How many different pairs of pegs the moves have. */
    private final long pairs;

    private PegScorer(PegMarker marker, Tokenizer.Split cut, TemplateIndex survey, TemplateChoice choice) {
        this.marker = marker;
        this.cut = cut;
        this.survey = survey;
        this.choice = choice;
        moves = choice.readings().get(0);
        count = moves.stream().mapToInt(shape -> shape.count).sum();
        pairs = moves.stream()
                .flatMapToInt(shape -> shape.combinations.stream())
                .map(pegs -> pegs & 0xf)
                .distinct()
                .count();
    }

    /** 0 if the guess is not to be believed. Other scores mean something only beside each other. */
    static double of(PegMarker marker, List<TokenLine> sample, Tokenizer.Split cut) {
        TemplateIndex survey = new TemplateIndex();
        for (int i = 0; i < sample.size(); i++) {
            sample.get(i).unmark();
            marker.mark(sample.get(i));
            survey.add(sample.get(i), i + 1);
        }
        return TemplateChoice.of(survey)
                .map(choice -> new PegScorer(marker, cut, survey, choice))
                .filter(PegScorer::isBelievable)
                .map(PegScorer::score)
                .orElse(0.0);
    }

    /** Only pegs with usual names, joined by a direction on nearly every one of many lines, score so high. */
    static boolean isBeyondDoubt(double score, List<TokenLine> sample) {
        return sample.size() >= 7 && score >= 4.5 * sample.size() && score <= 6.0 * sample.size();
    }

    /** Any prose has some words that come back. A list also has few wordings, or arrows and words for from and to. */
    private boolean isBelievable() {
        if ((count < 3 && moves.stream().anyMatch(PegScorer::isMoreLikeProse))
                || hasAPartOfTheWordingAsAPeg()
                || isMostlyOutOfRange()) {
            return false;
        }
        // That cut is only for pegs that are written as one word, and it halves every short word.
        if (cut == Tokenizer.Split.PAIRS && choice.main.pegPlaces.get(1) - choice.main.pegPlaces.get(0) > 1) {
            return false;
        }
        boolean patterned = count >= 3 && moves.size() * 2 <= count && pairs >= 2;
        if (patterned || cut != Tokenizer.Split.PLAIN) {
            // Cut up, any short word or number is a pair: "OK" must not pass for the solution of one disk.
            boolean enough = count >= 3 || choice.main.numbers.stream().anyMatch(slot -> slot.afterDiskWord);
            return patterned
                    || (hasUsualNames()
                            && enough
                            && moves.size() == 1
                            && (isJoined(choice.main) || choice.main.isBare()));
        }
        if (hasUsualNames()) {
            return moves.stream().allMatch(shape -> isJoined(shape) || shape.isBare() || shape.count > 1)
                    || moves.stream().filter(PegScorer::isJoined).count() * 2 > moves.size();
        }
        boolean spelledOut = count == 1
                && choice.main.has(WordMeaning.DISK)
                && choice.main.words.stream().filter(Word::isDirection).count() >= 2;
        return moves.stream().allMatch(PegScorer::isJoined)
                && (spelledOut || (count >= 3 && (pairs >= 3 || moves.size() == 1)));
    }

    private double score() {
        double evidence = moves.stream().mapToDouble(PegScorer::evidenceIn).sum();
        // Debug lines that name the same pegs speak for the guess too.
        int leftOut = choice.leftOutOf(moves).stream()
                .mapToInt(shape -> shape.count)
                .filter(lines -> lines > 1)
                .sum();
        double variety = 1 + 0.3 * (double) Math.min(3, pairs - 1);
        double kind =
                marker instanceof WordPegs ? (hasUsualNames() ? 1.5 : 1.1) : marker instanceof NumberGroups ? 0.9 : 1;
        double thirdPeg = marker.name(2).isEmpty() ? 0.5 : 1;
        return (evidence + 0.5 * Math.min(leftOut, 4 * count))
                * variety
                * kind
                * thirdPeg
                * trustInTheCut()
                * (isChopped() ? 0.1 : 1);
    }

    private static double evidenceIn(LineTemplate shape) {
        double pieces = shape.withDifferentPegs + 0.3 * (shape.count - shape.withDifferentPegs);
        double look = isJoined(shape) ? 2 : shape.drawn && shape.isBare() ? 0.5 : 1;
        return pieces * look * (shape.count > 1 ? 1 : 0.8);
    }

    // The plain cut is preferred, except to whole names in a script without spaces.
    private double trustInTheCut() {
        boolean wholeNames =
                cut == Tokenizer.Split.STEMS && marker.name(0).codePoints().anyMatch(Character::isIdeographic);
        return cut == Tokenizer.Split.PLAIN ? 1 : wholeNames ? 1.05 : 0.7;
    }

    /** Words that are no pegs tend to cut each line of a list into two or three supposed moves. */
    private boolean isChopped() {
        boolean commonNames = marker instanceof NumberPegs
                || (marker instanceof WordPegs words
                        && words.names().stream()
                                .allMatch(name -> name.key.matches("[abcxyz]") || name.is(WordMeaning.PEG_NAMES)));
        long lines =
                IntStream.range(0, survey.size()).map(survey::line).distinct().count();
        return !(commonNames && cut == Tokenizer.Split.PLAIN)
                && lines >= 3
                && survey.size() > 1.3 * lines
                && survey.size() < 4 * lines;
    }

    /** In any table of numbers, the first few rows may happen to hold only 1, 2 and 3. */
    private boolean isMostlyOutOfRange() {
        Function<LineTemplate, List<Word>> outline = shape -> shape.words.stream()
                .map(word -> word == Word.PEG || word.isLetter() ? Word.NUMBER : word)
                .toList();
        LineTemplate main = choice.main;
        List<Word> wanted = outline.apply(main);
        return survey.shapes.values().stream()
                        .filter(shape -> shape.words.size() == wanted.size()
                                && shape.drawn == main.drawn
                                && outline.apply(shape).equals(wanted))
                        .mapToInt(shape -> shape.couldBeAMove() ? -shape.count : shape.count)
                        .sum()
                > 0;
    }

    /** An unusual name that always stands in one slot is no peg, unless the line has no other words at all. */
    private boolean hasAPartOfTheWordingAsAPeg() {
        LineTemplate commonest = Collections.max(moves, Comparator.comparingInt(shape -> shape.count));
        boolean fixed = IntStream.range(0, commonest.pegs())
                .anyMatch(slot -> commonest.combinations.stream()
                                .map(pegs -> pegs >> (2 * slot) & 3)
                                .distinct()
                                .count()
                        == 1);
        return !hasUsualNames()
                && commonest.count >= 2
                && fixed
                && !(isJoined(commonest) && commonest.words.stream().allMatch(Word::isCommon));
    }

    private boolean hasUsualNames() {
        return !(marker instanceof WordPegs words) || words.names().stream().allMatch(WordPegs::isUsualName);
    }

    private static boolean isMoreLikeProse(LineTemplate shape) {
        boolean ofTheTask = TemplateChoice.oddness(shape) > 1
                || (shape.countsDisks() && shape.numbers.stream().noneMatch(slot -> slot.afterDiskWord));
        return ofTheTask
                || shape.namesAPegTwice()
                || shape.words.stream().filter(word -> !word.isCommon()).count() > 8;
    }

    /** Whether an arrow or a word for from or to stands between its pegs. */
    private static boolean isJoined(LineTemplate shape) {
        return shape.words.subList(shape.pegPlaces.get(0), shape.pegPlaces.get(shape.pegs() - 1)).stream()
                .anyMatch(word -> word.isDirection() || (word.key.equals("a") && shape.has(WordMeaning.FROM)));
    }
}
