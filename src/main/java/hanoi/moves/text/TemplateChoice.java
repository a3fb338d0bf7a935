package hanoi.moves.text;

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
 * Decides which templates of a text are its moves, and which are titles or debug lines. A line that looks like the
 * other moves is always kept. Only a line that is clearly something else is left out, or is tried both ways.
 */
final class TemplateChoice {
    private static final int MAX_TRIED_BOTH_WAYS = 3;

    private enum Label {
        MOVE,
        LIKELY_A_MOVE,
        LIKELY_NOT,
        NOT
    }

    final LineTemplate main;
    private final List<LineTemplate> candidates;
    private final Map<LineTemplate, Label> labels = new LinkedHashMap<>();
    private final boolean regular;
    private final int firstIndex;
    private final int lastIndex;

    private TemplateChoice(List<LineTemplate> candidates) {
        this.candidates = candidates;
        int max = candidates.stream().mapToInt(template -> template.count).max().orElseThrow();
        main = candidates.stream()
                .filter(template -> template.count * 8 >= max && (template.count > 1 || max < 3))
                .min(Comparator.comparingInt(TemplateChoice::distanceFromAMove)
                        .thenComparingInt(LineTemplate::pegs)
                        .thenComparingInt(template -> -template.count)
                        .thenComparing(template -> !template.hasDirection())
                        .thenComparingInt(template -> template.words.size()))
                .orElseThrow();
        List<LineTemplate> similar = candidates.stream()
                .filter(template -> template.equals(main)
                        || (template.count > 1
                                && distanceFromAMove(template) <= distanceFromAMove(main)
                                && template.pegs() == main.pegs()))
                .toList();
        firstIndex =
                similar.stream().mapToInt(template -> template.firstIndex).min().orElseThrow();
        lastIndex =
                similar.stream().mapToInt(template -> template.lastIndex).max().orElseThrow();
        // A program's list has no other templates between its first move and its last.
        regular = main.count >= 2
                && candidates.stream()
                        .noneMatch(template ->
                                template.count == 1 && isInside(template) && template.pegs() == main.pegs());
        candidates.forEach(template -> labels.put(template, classify(template)));
    }

    static Optional<TemplateChoice> of(TemplateIndex index) {
        List<LineTemplate> candidates = index.templates.values().stream()
                .filter(LineTemplate::hasTwoOrThreePegs)
                .toList();
        return candidates.isEmpty() ? Optional.empty() : Optional.of(new TemplateChoice(candidates));
    }

    /** The sets of templates that could be the moves, the likeliest first. */
    List<Set<LineTemplate>> readings() {
        List<LineTemplate> doubtful = candidates.stream()
                .filter(template ->
                        labels.get(template) == Label.LIKELY_A_MOVE || labels.get(template) == Label.LIKELY_NOT)
                .sorted(Comparator.comparingInt(template -> -template.count))
                .limit(MAX_TRIED_BOTH_WAYS)
                .toList();
        return IntStream.range(0, 1 << doubtful.size())
                .boxed()
                .sorted(Comparator.comparingInt(Integer::bitCount))
                .<Set<LineTemplate>>map(flipped -> candidates.stream()
                        .filter(template -> isLikely(template)
                                != (doubtful.contains(template) && (flipped >> doubtful.indexOf(template) & 1) == 1))
                        .collect(Collectors.toCollection(LinkedHashSet::new)))
                .toList();
    }

    /** The templates that name pegs as a move does, but are not among these moves. */
    List<LineTemplate> leftOutOf(Set<LineTemplate> moves) {
        return candidates.stream().filter(template -> !moves.contains(template)).toList();
    }

    private boolean isLikely(LineTemplate template) {
        return labels.get(template) == Label.MOVE || labels.get(template) == Label.LIKELY_A_MOVE;
    }

    /** 0 if it could be a move, 1 if it looks like a call, a title or a drawing, 2 for a debug line or a legend. */
    static int distanceFromAMove(LineTemplate template) {
        boolean legend = template.pegs() == 3 && template.combinations.cardinality() == 1 && !template.hasDirection();
        boolean prompt = template.has(WordMeaning.DISKS) && !template.countsDisks() && template.count == 1;
        if (legend || (template.has(WordMeaning.DEBUG) && !prompt)) {
            return 2;
        }
        return template.isCall || describesTheTask(template) || (template.isDrawing && template.isBare()) ? 1 : 0;
    }

    private static boolean describesTheTask(LineTemplate template) {
        return template.countsDisks() || template.has(WordMeaning.TASK);
    }

    private Label classify(LineTemplate template) {
        if (template.equals(main)) {
            return Label.MOVE;
        }
        if (followsAPrompt(template)) {
            return template.countsDisks() && main.words.stream().allMatch(Word::isMoveWord) && main.numbers.isEmpty()
                    ? Label.LIKELY_A_MOVE
                    : Label.MOVE;
        }
        boolean inside = isInside(template);
        boolean namesItsDisk = template.numbers.stream().anyMatch(slot -> slot.afterDiskWord);
        // The moves themselves may look like calls or a table. A title beside them is still left out.
        if (distanceFromAMove(template) > distanceFromAMove(main)
                || (describesTheTask(template) && !describesTheTask(main))) {
            boolean singleLine = template.pegs() == 2 && template.count == 1 && !template.isCall;
            boolean hasMoveForm = template.hasDirection() || (template.isBare() && (inside || !template.isDrawing));
            boolean trails =
                    template.wordsNotIn(main) <= 1 && !template.countsDisks() && template.firstIndex > lastIndex;
            boolean typedMove = singleLine && hasMoveForm && (inside || namesItsDisk || trails);
            if (!typedMove) {
                return distanceFromAMove(template) == 1 && template.pegs() == 2 && inside
                        ? Label.LIKELY_NOT
                        : Label.NOT;
            }
            return Label.MOVE;
        }
        long ownWords = template.wordsNotIn(main);
        boolean often = template.count > 1 && template.count * 5 >= main.count * 2;
        if (template.pegs() > main.pegs()) {
            boolean alike = namesItsDisk || (ownWords <= 1 && inside && !often);
            if (!alike) {
                return Label.LIKELY_NOT;
            }
            return often ? Label.LIKELY_A_MOVE : Label.MOVE;
        }
        boolean pegsApart = template.pegPositions.get(1) - template.pegPositions.get(0) > 1;
        boolean remark = template.count > 1 ? ownWords >= 2 && often : ownWords >= 3 && pegsApart;
        if (remark
                && !namesItsDisk
                && !template.hasDirection()
                && main.hasDirection()
                && template.words.stream().noneMatch(word -> word.key.equals("move"))) {
            return Label.LIKELY_NOT;
        }
        if (inside || template.count > 1) {
            // A second template that is as frequent as the first may just repeat each move.
            return often && ownWords >= 1 && template.count >= main.count - 1 && template.count <= main.count + 1
                    ? Label.LIKELY_A_MOVE
                    : Label.MOVE;
        }
        if (ownWords == 0 || namesItsDisk || !regular) {
            return isBareAmongWords(template) && regular ? Label.LIKELY_NOT : Label.MOVE;
        }
        boolean isTitle = template.firstIndex < firstIndex;
        if (ownWords >= 3 || (isTitle && (ownWords == 2 || !main.numbers.isEmpty()))) {
            return Label.LIKELY_NOT;
        }
        return isTitle ? Label.LIKELY_A_MOVE : Label.MOVE;
    }

    // Such as a line of input, "1 3", above a program's sentences.
    private boolean isBareAmongWords(LineTemplate template) {
        return template.isBare() && !main.isBare() && template.firstIndex < firstIndex;
    }

    /** Whether this is the first move, printed on the same line as a prompt. */
    private boolean followsAPrompt(LineTemplate template) {
        return template.count == 1
                && template.firstIndex <= firstIndex
                && candidates.stream().anyMatch(other -> {
                    int start = template.words.size() - other.words.size();
                    return template.endsWith(other)
                            && template.pegs() == other.pegs()
                            && distanceFromAMove(other) <= distanceFromAMove(main)
                            && (template.afterPrompt.get(start)
                                    || !template.words.get(start - 1).isText()
                                    || !other.numbers.isEmpty());
                });
    }

    /** The template that decides this one's slots: itself, or the template of the text after its prompt. */
    LineTemplate withoutPrompt(LineTemplate template) {
        if (!followsAPrompt(template)) {
            return template;
        }
        return candidates.stream()
                .filter(other -> template.endsWith(other) && template.pegs() == other.pegs())
                .max(Comparator.comparingInt(other -> other.count))
                .orElse(template);
    }

    private boolean isInside(LineTemplate template) {
        return template.lastIndex > firstIndex && template.firstIndex < lastIndex;
    }
}
