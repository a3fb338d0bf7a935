package hanoi.playback;

import hanoi.puzzle.Game;
import hanoi.source.SourceLine;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.FoldedStack;
import hanoi.trace.Frame;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.trace.Position;
import hanoi.trace.SourceFile;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.LiveMethods;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What a source shows of one moment of a run. Lines are counted from 1.
 *
 * @param running 0 if the running line is in another file
 * @param refused whether the running line makes an illegal move
 * @param waiting the lines at which frames wait
 * @param notes the values beside each line
 */
public record SourceMarks(int running, boolean refused, Set<Integer> waiting, Map<Integer, List<Note>> notes) {
    private static final int MIN_NOTE_LENGTH = 4;
    private static final int MAX_NOTE_LENGTH = 200;

    public static final SourceMarks NONE = new SourceMarks(0, false, Set.of(), Map.of());

    public static SourceMarks of(Snapshot snapshot, SourceFile file) {
        Step step = snapshot.step();
        Optional<LiveMethod> method = methodOf(snapshot);
        SourceLine at = runningLine(snapshot);
        boolean isInHelper = snapshot.runningHelper().isPresent();
        Set<Integer> waiting = new FoldedStack(step)
                .shown().stream()
                        .filter(frame -> (frame.call().depth() < step.depth() || isInHelper)
                                && !snapshot.hidesFuture()
                                && frame.file().equals(file)
                                && frame.line() > 0)
                        .map(Frame::line)
                        .collect(Collectors.toSet());
        Game game = snapshot.run().game().orElse(null);
        boolean refused = step.event() == Event.MOVE
                && game != null
                && game.ruleBrokenBy(step.moves()).isPresent();
        boolean hasNotes = method.isPresent()
                && method.get().file().equals(file)
                && !snapshot.position().equals(Position.of(BigInteger.ZERO));
        // A call is left out, since the stack and the tree show it.
        Map<Integer, List<Note>> notes = (hasNotes ? method.orElseThrow().notes() : List.<Note>of())
                .stream()
                        .filter(note ->
                                note.kind() != Note.Kind.CALL && !note.value().isEmpty())
                        .filter(note -> !isOutdated(
                                note, method.orElseThrow(), snapshot.moment().orElseThrow()))
                        .collect(Collectors.groupingBy(Note::line));
        return new SourceMarks(at.file().equals(file) ? at.number() : 0, refused, waiting, notes);
    }

    /**
     * Whether the variable has changed since this assignment. An old {@code i = 0} beside its line would be misread as
     * the current value.
     */
    private static boolean isOutdated(Note note, LiveMethod method, Moment now) {
        if (note.kind() != Note.Kind.ASSIGNMENT) {
            return false;
        }
        Value value =
                method.variables().getOrDefault(note.subject(), now.fields().get(note.subject()));
        return value != null
                && !ValueText.label(value, now).equals(note.value())
                && !ValueText.brief(value, now, ValueText.CELL_LENGTH).equals(note.value());
    }

    public static SourceLine runningLine(Snapshot snapshot) {
        if (snapshot.position().isLine()) {
            LiveMethod method = methodOf(snapshot).orElseThrow();
            return new SourceLine(method.file(), method.line());
        }
        return new SourceLine(
                snapshot.step().running().file(), snapshot.step().running().line());
    }

    /**
     * The line to keep in view: normally the running line. At step 0 it is in the recursive method, since that is the
     * code to read first.
     */
    public static SourceLine lineInView(Snapshot snapshot) {
        Trace trace = snapshot.trace();
        if (snapshot.position().equals(Position.of(BigInteger.ZERO))
                && trace.calls().signum() > 0) {
            Frame first = trace.stepAt(trace.call(BigInteger.ONE).firstStep()).running();
            return new SourceLine(first.file(), first.line());
        }
        return runningLine(snapshot);
    }

    /** The line of the running method's header. It is 0 outside the recursion. */
    public static int headerLine(Snapshot snapshot) {
        Call call = snapshot.step().running().call();
        if (call.isMain()) {
            return snapshot.position().equals(Position.of(BigInteger.ZERO))
                    ? lineInView(snapshot).number()
                    : 0;
        }
        return snapshot.runningHelper().isPresent()
                ? methodOf(snapshot).orElseThrow().headerLine()
                : snapshot.trace().stepAt(call.firstStep()).running().line();
    }

    /** At a line, the running method may be a helper. At a step it is the call's own. */
    private static Optional<LiveMethod> methodOf(Snapshot snapshot) {
        int depth = snapshot.step().depth();
        return snapshot.moment()
                .map(moment ->
                        snapshot.position().isLine() ? moment.running() : new LiveMethods(moment, depth).at(depth));
    }

    /** With other line numbers. A line that becomes 0 is left out. */
    public SourceMarks renumbered(IntUnaryOperator number) {
        Map<Integer, List<Note>> moved = new HashMap<>();
        notes.forEach((line, values) -> moved.put(number.applyAsInt(line), values));
        moved.remove(0);
        return new SourceMarks(
                number.applyAsInt(running),
                refused,
                waiting.stream()
                        .map(number::applyAsInt)
                        .filter(line -> line > 0)
                        .collect(Collectors.toSet()),
                moved);
    }

    public SourceMarks withoutNotes() {
        return new SourceMarks(running, refused, waiting, Map.of());
    }

    /** For a screen reader. */
    public String description(boolean withNotes) {
        List<Note> onLine = withNotes ? notes.getOrDefault(running, List.of()) : List.of();
        if (running == 0) {
            return "";
        }
        return "Line " + running + (refused ? " is refused." : " is running.")
                + (onLine.isEmpty() ? "" : " " + inFull(onLine) + ".")
                + waiting.stream()
                        .sorted()
                        .map(line -> " A frame waits at line " + line + ".")
                        .collect(Collectors.joining());
    }

    /**
     * The fullest form of a line's notes that fits: in full, in brief, or the start of a single one.
     *
     * @return an empty text if none does
     */
    public static String fitted(List<Note> notes, Predicate<String> fits) {
        if (fits.test(inFull(notes))) {
            return inFull(notes);
        }
        String brief = inBrief(notes);
        if (fits.test(brief)) {
            return brief;
        }
        // Half a list of values would mislead, and the stack shows them all.
        for (int length = Math.min(brief.length(), MAX_NOTE_LENGTH);
                notes.size() == 1 && length >= MIN_NOTE_LENGTH;
                length--) {
            String start = ValueText.shortened(brief, length);
            if (fits.test(start)) {
                return start;
            }
        }
        return "";
    }

    /** A line's notes in short form. A test shows only its outcome, since its condition is already on the line. */
    private static String inBrief(List<Note> notes) {
        return notes.stream()
                .map(note -> switch (note.kind()) {
                    case TEST -> note.value();
                    case ASSIGNMENT -> note.subject() + "=" + note.value();
                    case CALL, RETURN -> note.brief();
                })
                .collect(Collectors.joining(", "));
    }

    /** Such as {@code 6 <= 1 is false; returns 99}. */
    public static String inFull(List<Note> notes) {
        return notes.stream().map(Note::brief).collect(Collectors.joining("; "));
    }
}
