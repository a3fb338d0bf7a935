package hanoi.moves.text;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Scores a guess at a text's pegs: how many lines it turns into moves, and how much they look like moves. */
final class PegScorer {
    private final PegMarker marker;
    private final Tokenizer.Split split;
    private final TemplateIndex index;
    private final TemplateChoice choice;
    private final Set<LineTemplate> moves;
    private final int count;
    /** How many different pairs of pegs the moves have. */
    private final long pairs;

    private PegScorer(PegMarker marker, Tokenizer.Split split, TemplateIndex index, TemplateChoice choice) {
        this.marker = marker;
        this.split = split;
        this.index = index;
        this.choice = choice;
        moves = choice.readings().get(0);
        count = moves.stream().mapToInt(template -> template.count).sum();
        pairs = moves.stream()
                .flatMapToInt(template -> template.combinations.stream())
                .map(pegs -> pegs & 0xf)
                .distinct()
                .count();
    }

    /** 0 if the guess is not plausible. Other scores are only for comparing guesses. */
    static double of(PegMarker marker, List<TokenLine> sample, Tokenizer.Split split) {
        TemplateIndex index = new TemplateIndex();
        for (int i = 0; i < sample.size(); i++) {
            sample.get(i).unmark();
            marker.mark(sample.get(i));
            index.add(sample.get(i), i + 1);
        }
        Optional<TemplateChoice> choice = TemplateChoice.of(index);
        if (choice.isEmpty()) {
            return 0;
        }
        PegScorer scorer = new PegScorer(marker, split, index, choice.get());
        return scorer.isPlausible() ? scorer.score() : 0;
    }

    /** Only pegs with usual names, joined by a direction on nearly every one of many lines, score so high. */
    static boolean isCertain(double score, List<TokenLine> sample) {
        return sample.size() >= 7 && score >= 4.5 * sample.size() && score <= 6.0 * sample.size();
    }

    /** Any prose repeats some words. A list of moves also has few templates, or arrows and words for from and to. */
    private boolean isPlausible() {
        if ((count < 3 && moves.stream().anyMatch(PegScorer::isMoreLikeProse))
                || hasConstantPeg()
                || isMostlyOutOfRange()) {
            return false;
        }
        // This split cuts every short word in half, so use it only for pegs that are written as one word.
        if (split == Tokenizer.Split.PAIRS && choice.main.pegPositions.get(1) - choice.main.pegPositions.get(0) > 1) {
            return false;
        }
        boolean patterned = count >= 3 && moves.size() * 2 <= count && pairs >= 2;
        if (patterned || split != Tokenizer.Split.PLAIN) {
            // Any short word or number splits into a pair. "OK" must not be read as the solution for one disk.
            boolean enough = count >= 3 || choice.main.numbers.stream().anyMatch(slot -> slot.afterDiskWord);
            boolean looksLikeMove = hasDirectionBetweenPegs(choice.main) || choice.main.isBare();
            return patterned || (hasUsualNames() && enough && moves.size() == 1 && looksLikeMove);
        }
        if (hasUsualNames()) {
            return moves.stream()
                            .allMatch(template ->
                                    hasDirectionBetweenPegs(template) || template.isBare() || template.count > 1)
                    || moves.stream().filter(PegScorer::hasDirectionBetweenPegs).count() * 2 > moves.size();
        }
        boolean spelledOut = count == 1
                && choice.main.has(WordMeaning.DISK)
                && choice.main.words.stream().filter(Word::isDirection).count() >= 2;
        return moves.stream().allMatch(PegScorer::hasDirectionBetweenPegs)
                && (spelledOut || (count >= 3 && (pairs >= 3 || moves.size() == 1)));
    }

    private double score() {
        double evidence = moves.stream().mapToDouble(PegScorer::evidenceIn).sum();
        // Debug lines that name the same pegs also support the guess.
        int leftOut = choice.leftOutOf(moves).stream()
                .mapToInt(template -> template.count)
                .filter(lines -> lines > 1)
                .sum();
        double variety = 1 + 0.3 * (double) Math.min(3, pairs - 1);
        double kind = 1;
        if (marker instanceof WordPegs) {
            kind = hasUsualNames() ? 1.5 : 1.1;
        } else if (marker instanceof NumberGroups) {
            kind = 0.9;
        }
        double thirdPeg = marker.name(2).isEmpty() ? 0.5 : 1;
        double support = evidence + 0.5 * Math.min(leftOut, 4 * count);
        return support * variety * kind * thirdPeg * splitWeight() * (splitsLines() ? 0.1 : 1);
    }

    private static double evidenceIn(LineTemplate template) {
        double pieces = template.withDifferentPegs + 0.3 * (template.count - template.withDifferentPegs);
        double withoutDirection = template.isDrawing && template.isBare() ? 0.5 : 1;
        double look = hasDirectionBetweenPegs(template) ? 2 : withoutDirection;
        return pieces * look * (template.count > 1 ? 1 : 0.8);
    }

    // Prefers the plain split, except in scripts without spaces, where whole names are better.
    private double splitWeight() {
        boolean wholeNames =
                split == Tokenizer.Split.STEMS && marker.name(0).codePoints().anyMatch(Character::isIdeographic);
        if (split == Tokenizer.Split.PLAIN) {
            return 1;
        }
        return wholeNames ? 1.05 : 0.7;
    }

    /** Whether most lines are cut into two or three moves. That usually means that the guessed pegs are wrong. */
    private boolean splitsLines() {
        boolean commonNames = marker instanceof NumberPegs
                || (marker instanceof WordPegs words
                        && words.names().stream()
                                .allMatch(name -> name.key.matches("[abcxyz]") || name.is(WordMeaning.PEG_NAMES)));
        long lines =
                IntStream.range(0, index.size()).map(index::line).distinct().count();
        return !(commonNames && split == Tokenizer.Split.PLAIN)
                && lines >= 3
                && index.size() > 1.3 * lines
                && index.size() < 4 * lines;
    }

    /** In any table of numbers, the first few rows may happen to hold only 1, 2 and 3. */
    private boolean isMostlyOutOfRange() {
        Function<LineTemplate, List<Word>> outline = template -> template.words.stream()
                .map(word -> word == Word.PEG || word.isLetter() ? Word.NUMBER : word)
                .toList();
        LineTemplate main = choice.main;
        List<Word> wanted = outline.apply(main);
        return index.templates.values().stream()
                        .filter(template -> template.words.size() == wanted.size()
                                && template.isDrawing == main.isDrawing
                                && outline.apply(template).equals(wanted))
                        .mapToInt(template -> template.hasTwoOrThreePegs() ? -template.count : template.count)
                        .sum()
                > 0;
    }

    /** An unusual name that is always in the same slot is not a peg, unless the line has no other words. */
    private boolean hasConstantPeg() {
        LineTemplate commonest = Collections.max(moves, Comparator.comparingInt(template -> template.count));
        boolean fixed = IntStream.range(0, commonest.pegs())
                .anyMatch(slot -> commonest.combinations.stream()
                                .map(pegs -> pegs >> (2 * slot) & 3)
                                .distinct()
                                .count()
                        == 1);
        return !hasUsualNames()
                && commonest.count >= 2
                && fixed
                && !(hasDirectionBetweenPegs(commonest)
                        && commonest.words.stream().allMatch(Word::isMoveWord));
    }

    private boolean hasUsualNames() {
        return !(marker instanceof WordPegs words) || words.names().stream().allMatch(WordPegs::isUsualName);
    }

    private static boolean isMoreLikeProse(LineTemplate template) {
        boolean ofTheTask = TemplateChoice.distanceFromAMove(template) > 1
                || (template.countsDisks() && template.numbers.stream().noneMatch(slot -> slot.afterDiskWord));
        return ofTheTask
                || template.namesAPegTwice()
                || template.words.stream().filter(word -> !word.isMoveWord()).count() > 8;
    }

    /** Whether an arrow or a word for from or to stands between its pegs. */
    private static boolean hasDirectionBetweenPegs(LineTemplate template) {
        return template
                .words
                .subList(template.pegPositions.get(0), template.pegPositions.get(template.pegs() - 1))
                .stream()
                .anyMatch(word -> word.isDirection() || (word.key.equals("a") && template.has(WordMeaning.FROM)));
    }
}
