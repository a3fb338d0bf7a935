package hanoi.moves;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Decides which shapes of a text are its moves, and which are titles, debug lines and the like. What looks like the
 * other moves is always kept. Only what is clearly something else is left out, or is tried both ways.
 */
final class TemplateChoice {
    private static final int MOST_TRIED_BOTH_WAYS = 3;

    private enum Label {
        MOVE,
        LIKELY_A_MOVE,
        LIKELY_NOT,
        NOT
    }

    final LineTemplate main;
    private final List<LineTemplate> candidates;
    private final Map<LineTemplate, Label> fates = new LinkedHashMap<>();
    private final boolean regular;
    private final int firstIndex;
    private final int lastIndex;

    private TemplateChoice(List<LineTemplate> candidates) {
        this.candidates = candidates;
        int most = candidates.stream().mapToInt(shape -> shape.count).max().orElseThrow();
        main = candidates.stream()
                .filter(shape -> shape.count * 8 >= most && (shape.count > 1 || most < 3))
                .min(Comparator.comparingInt(TemplateChoice::oddness)
                        .thenComparingInt(LineTemplate::pegs)
                        .thenComparingInt(shape -> -shape.count)
                        .thenComparing(shape -> !shape.hasDirection())
                        .thenComparingInt(shape -> shape.words.size()))
                .orElseThrow();
        List<LineTemplate> kin = candidates.stream()
                .filter(shape -> shape.equals(main)
                        || (shape.count > 1 && oddness(shape) <= oddness(main) && shape.pegs() == main.pegs()))
                .toList();
        firstIndex = kin.stream().mapToInt(shape -> shape.firstIndex).min().orElseThrow();
        lastIndex = kin.stream().mapToInt(shape -> shape.lastIndex).max().orElseThrow();
        // A program's list has no stray wordings between its first move and its last.
        regular = main.count >= 2
                && candidates.stream()
                        .noneMatch(shape -> shape.count == 1 && isInside(shape) && shape.pegs() == main.pegs());
        candidates.forEach(shape -> fates.put(shape, fateOf(shape)));
    }

    static Optional<TemplateChoice> of(TemplateIndex survey) {
        List<LineTemplate> candidates = survey.shapes.values().stream()
                .filter(LineTemplate::couldBeAMove)
                .toList();
        return candidates.isEmpty() ? Optional.empty() : Optional.of(new TemplateChoice(candidates));
    }

    /** The sets of shapes that could be the moves, the likeliest first. */
    List<Set<LineTemplate>> readings() {
        List<LineTemplate> doubtful = candidates.stream()
                .filter(shape -> fates.get(shape) == Label.LIKELY_A_MOVE || fates.get(shape) == Label.LIKELY_NOT)
                .sorted(Comparator.comparingInt(shape -> -shape.count))
                .limit(MOST_TRIED_BOTH_WAYS)
                .toList();
        return IntStream.range(0, 1 << doubtful.size())
                .boxed()
                .sorted(Comparator.comparingInt(Integer::bitCount))
                .<Set<LineTemplate>>map(flipped -> candidates.stream()
                        .filter(shape -> isLikely(shape)
                                != (doubtful.contains(shape) && (flipped >> doubtful.indexOf(shape) & 1) == 1))
                        .collect(Collectors.toCollection(LinkedHashSet::new)))
                .toList();
    }

    /** The shapes that name pegs as a move does, but are not among these. */
    List<LineTemplate> leftOutOf(Set<LineTemplate> moves) {
        return candidates.stream().filter(shape -> !moves.contains(shape)).toList();
    }

    private boolean isLikely(LineTemplate shape) {
        return fates.get(shape) == Label.MOVE || fates.get(shape) == Label.LIKELY_A_MOVE;
    }

    /** 0 for what could be any move, 1 for the look of a call, a title or a drawing, 2 for a debug line or a legend. */
    static int oddness(LineTemplate shape) {
        boolean legend = shape.pegs() == 3 && shape.combinations.cardinality() == 1 && !shape.hasDirection();
        boolean prompt = shape.has(WordMeaning.DISKS) && !shape.countsDisks() && shape.count == 1;
        if (legend || (shape.has(WordMeaning.DEBUG) && !prompt)) {
            return 2;
        }
        return shape.isCall || isOfTheTask(shape) || (shape.drawn && shape.isBare()) ? 1 : 0;
    }

    private static boolean isOfTheTask(LineTemplate shape) {
        return shape.countsDisks() || shape.has(WordMeaning.TASK);
    }

    private Label fateOf(LineTemplate shape) {
        if (shape.equals(main)) {
            return Label.MOVE;
        }
        if (followsAPrompt(shape)) {
            return shape.countsDisks() && main.words.stream().allMatch(Word::isCommon) && main.numbers.isEmpty()
                    ? Label.LIKELY_A_MOVE
                    : Label.MOVE;
        }
        boolean inside = isInside(shape);
        boolean namesItsDisk = shape.numbers.stream().anyMatch(slot -> slot.afterDiskWord);
        // A list may itself look like calls or a table, but that excuses no title beside it.
        if (oddness(shape) > oddness(main) || (isOfTheTask(shape) && !isOfTheTask(main))) {
            boolean typedMove = shape.pegs() == 2
                    && shape.count == 1
                    && !shape.isCall
                    && (shape.hasDirection() || (shape.isBare() && (inside || !shape.drawn)))
                    && (inside
                            || namesItsDisk
                            || (shape.wordsNotIn(main) <= 1 && !shape.countsDisks() && shape.firstIndex > lastIndex));
            if (!typedMove) {
                return oddness(shape) == 1 && shape.pegs() == 2 && inside ? Label.LIKELY_NOT : Label.NOT;
            }
            return Label.MOVE;
        }
        long ownWords = shape.wordsNotIn(main);
        boolean often = shape.count > 1 && shape.count * 5 >= main.count * 2;
        if (shape.pegs() > main.pegs()) {
            boolean alike = namesItsDisk || (ownWords <= 1 && inside && !often);
            return alike && !often ? Label.MOVE : alike ? Label.LIKELY_A_MOVE : Label.LIKELY_NOT;
        }
        boolean pegsApart = shape.pegPlaces.get(1) - shape.pegPlaces.get(0) > 1;
        boolean remark = shape.count > 1 ? ownWords >= 2 && often : ownWords >= 3 && pegsApart;
        if (remark
                && !namesItsDisk
                && !shape.hasDirection()
                && main.hasDirection()
                && shape.words.stream().noneMatch(word -> word.key.equals("move"))) {
            return Label.LIKELY_NOT;
        }
        if (inside || shape.count > 1) {
            // A second wording as frequent as the first may only echo each move.
            return often && ownWords >= 1 && shape.count >= main.count - 1 && shape.count <= main.count + 1
                    ? Label.LIKELY_A_MOVE
                    : Label.MOVE;
        }
        if (ownWords == 0 || namesItsDisk || !regular) {
            return isBareAmongWords(shape) && regular ? Label.LIKELY_NOT : Label.MOVE;
        }
        boolean isTitle = shape.firstIndex < firstIndex;
        return ownWords >= 3 || (isTitle && (ownWords == 2 || !main.numbers.isEmpty()))
                ? Label.LIKELY_NOT
                : isTitle ? Label.LIKELY_A_MOVE : Label.MOVE;
    }

    // Such as a line of input, "1 3", above a program's sentences.
    private boolean isBareAmongWords(LineTemplate shape) {
        return shape.isBare() && !main.isBare() && shape.firstIndex < firstIndex;
    }

    /** Whether this is the first move, on the same line as a prompt that was left without its line end. */
    private boolean followsAPrompt(LineTemplate shape) {
        return shape.count == 1
                && shape.firstIndex <= firstIndex
                && candidates.stream().anyMatch(other -> {
                    int start = shape.words.size() - other.words.size();
                    return shape.endsWith(other)
                            && shape.pegs() == other.pegs()
                            && oddness(other) <= oddness(main)
                            && (shape.answers.get(start)
                                    || !shape.words.get(start - 1).isWritten()
                                    || !other.numbers.isEmpty());
                });
    }

    /** The shape whose slots this one's should be read by: itself, or the wording that follows its prompt. */
    LineTemplate withoutPrompt(LineTemplate shape) {
        if (!followsAPrompt(shape)) {
            return shape;
        }
        return candidates.stream()
                .filter(other -> shape.endsWith(other) && shape.pegs() == other.pegs())
                .max(Comparator.comparingInt(other -> other.count))
                .orElse(shape);
    }

    private boolean isInside(LineTemplate shape) {
        return shape.lastIndex > firstIndex && shape.firstIndex < lastIndex;
    }
}
