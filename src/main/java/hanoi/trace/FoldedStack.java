package hanoi.trace;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Which frames of a stack are shown. If it is deeper than the largest puzzle's, only its two ends are shown. */
public record FoldedStack(Step step) {
    public static final int DEEPEST_UNFOLDED = 70;

    private static final int KEPT_OUTSIDE = 5;
    private static final int KEPT_INSIDE = 3;
    private static final int SAMPLED = 12;

    /** How many frames are left out, after the {@link #outer} ones. */
    public int hidden() {
        return step.depth() <= DEEPEST_UNFOLDED ? 0 : step.depth() - KEPT_OUTSIDE - KEPT_INSIDE;
    }

    /** From main on. All the frames, if none is hidden. */
    public List<Frame> outer() {
        return hidden() == 0 ? step.stack() : step.stack().subList(0, KEPT_OUTSIDE + 1);
    }

    public List<Frame> inner() {
        return step.stack().subList(outer().size() + hidden(), step.stack().size());
    }

    public List<Frame> shown() {
        return Stream.concat(outer().stream(), inner().stream()).toList();
    }

    /** Such as {@code … 19,992 frames repeat line 6 of move}. */
    public String summary() {
        int end = outer().size() + hidden();
        List<Frame> sample = step.stack().subList(end - SAMPLED, end);
        List<String> lines = sample.stream()
                .map(Frame::line)
                .distinct()
                .sorted()
                .map(String::valueOf)
                .toList();
        String methods = sample.stream()
                .map(frame -> frame.call().method().name())
                .distinct()
                .collect(joining(" and "));
        return String.format(
                Locale.US,
                "… %,d frames repeat %s %s of %s",
                hidden(),
                lines.size() > 1 ? "lines" : "line",
                String.join(" and ", lines),
                methods);
    }
}
