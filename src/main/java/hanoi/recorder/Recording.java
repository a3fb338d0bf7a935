package hanoi.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.drawing.Drawing;
import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.instrument.CallSite;
import hanoi.recorder.instrument.EntryPoint;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.Fragment;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.trace.Trace;
import hanoi.values.Quoting;
import hanoi.values.TreeCodec;
import hanoi.values.ValueTree;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one run did. It knows nothing about moves: the caller of {@link #trace} says which pieces of output hold them. A
 * piece is what one call printed without a break, up to the end of a line.
 */
public final class Recording {
    /** Terminal codes, and a fragment's class in an object's default text. */
    private static final Pattern CONTROLS =
            Pattern.compile(Pattern.quote(Fragment.CLASS + "$") + "|\u001b\\[[0-9;?]*+[A-Za-z]|[\\p{Cc}&&[^\\t]]");

    /**
     * All that an outermost call has returned, or has collected in a list that it was given.
     *
     * @param events how many came before it
     */
    public record Result(int call, String text, int events) {}

    private record Written(int number, boolean quotesText, String text) {}

    final InstrumentedProgram program;
    final String startName;
    final SourceLine start;
    final EventStore store;
    private final Ending ending;
    private final @Nullable String[] cleanTexts;
    private final @Nullable Written[] recentArguments = new Written[4096];
    // A loop may print one long piece in thousands of parts.
    private int lastSplit = -1;
    private byte[] lastSplitBytes = {};

    Recording(InstrumentedProgram program, String startName, SourceLine start, EventStore store, Ending ending) {
        this.program = program;
        this.startName = startName;
        this.start = start;
        this.store = store;
        this.ending = ending;
        cleanTexts = new String[store.texts.size()];
    }

    /** The trace of a program that could not be run: no step, and this line marked. */
    public static Trace emptyTrace(InstrumentedProgram program, SourceLine line) {
        Ending ending = new Ending(StopReason.LOST, "", "", Optional.of(line), Optional.empty());
        String startName = program.entryPoints().stream()
                .findFirst()
                .map(EntryPoint::shownName)
                .orElse(EntryPoint.START);
        return new Recording(program, startName, line, new EventStore(), ending).trace(piece -> 0);
    }

    public Trace trace(IntUnaryOperator movesInPiece) {
        return RecordedTrace.of(this, new StepIndex(store, movesInPiece, new SilentMoves(this), false));
    }

    public Trace trace(SilentMoves moves) {
        return RecordedTrace.of(this, new StepIndex(store, piece -> 0, moves, false));
    }

    /** A trace as the worksheets of schemes 1 and 2 have it: its text is bare, and typed input is a step like a print. */
    public static Trace forOldSheets(Trace trace) {
        return trace instanceof RecordedTrace recorded
                ? new RecordedTrace(recorded.recording, recorded.index.withStepsForInput(), false)
                : trace;
    }

    /** The program's first use of random numbers or of the clock. */
    public Optional<SourceProblem> randomOrClock() {
        return program.jdkUse().randomOrClock();
    }

    /** What was drawn, beside one of this recording's traces. Empty if there is no line, figure or text. */
    public Optional<Drawing> drawingBeside(Trace trace) {
        return store.drawing.shapes.figures() == 0
                ? Optional.empty()
                : Optional.of(new RecordedDrawing((RecordedTrace) trace, store.drawing));
    }

    public DataWrites writes() {
        return store.writes;
    }

    public List<Result> results() {
        return store.results;
    }

    /** The last call that starts inside a call, or the call itself. */
    public int lastCallInside(int call) {
        return Math.min(store.lastInnerCall.get(call), calls());
    }

    public boolean isTyped(int piece) {
        return store.typed.get(piece);
    }

    /** For each piece, how many calls had started when it was printed. */
    public int[] callsBeforePieces() {
        int[] before = new int[pieces()];
        for (int at = 0, calls = 0; at < store.events.size(); at++) {
            int kind = store.events.get(at) & 3;
            calls += kind == EventStore.ENTER ? 1 : 0;
            if (kind == EventStore.PIECE) {
                before[store.events.get(at) >> 2] = calls;
            }
        }
        return before;
    }

    public Ending ending() {
        return ending;
    }

    public int calls() {
        return store.calls();
    }

    /** The number of calls in the whole run, including those that were counted but not recorded. */
    public long allCalls() {
        return ending.unrecorded().map(Ending.Unrecorded::calls).orElse((long) calls());
    }

    /** The innermost call that never returned. It is 0 if there is none, or if the recording ended before the run did. */
    public int unfinishedCall() {
        return ending.unrecorded().isPresent() ? 0 : store.running;
    }

    /** The innermost call when the stack overflowed, or 0 if it never did. */
    public int callThatOverflowed() {
        return ending.reason() == StopReason.STACK_OVERFLOW ? unfinishedCall() : store.caughtOverflow;
    }

    public int callerOf(int call) {
        return store.caller.get(call);
    }

    public RecursiveMethod methodOf(int call) {
        return program.methods().get(store.method.get(call));
    }

    /** The line that made a call. */
    public SourceLine lineOfCall(int call) {
        return site(store.callSite.get(call)).line();
    }

    /** Whether the line that made a call does nothing with its result. */
    public boolean isResultDropped(int call) {
        return methodOf(call).method().returnsValue()
                && site(store.callSite.get(call)).dropsResult();
    }

    /** A call's arguments as they were at the call, without quotation marks. */
    public List<String> arguments(int call) {
        return arguments(call, false);
    }

    List<String> arguments(int call, boolean quotesText) {
        return argumentTexts(call, number -> writtenArgument(number, quotesText));
    }

    /** A row of a table asks for the same calls several times, and writing an array is slow, so recent texts are kept. */
    private String writtenArgument(int number, boolean quotesText) {
        Written kept = recentArguments[number % recentArguments.length];
        if (kept == null || kept.number() != number || kept.quotesText() != quotesText) {
            kept = new Written(number, quotesText, spelled(store.texts.get(number), quotesText));
            recentArguments[number % recentArguments.length] = kept;
        }
        return kept.text();
    }

    /** A call as Java writes it, such as {@code walk("abc", 0)}. */
    public String written(int call) {
        return methodOf(call).method().name() + "(" + String.join(", ", arguments(call, true)) + ")";
    }

    /** For each argument, a text that stays the same for the same object, even when its contents change. */
    public List<String> identities(int call) {
        return argumentTexts(call, number -> {
            String sent = store.texts.get(number);
            return hasIdentity(sent) ? sent.substring(0, sent.indexOf(' ')) : writtenArgument(number, false);
        });
    }

    /** A call's argument as it was at the call. Only enough of it for one line was recorded. */
    ValueTree argument(int call, int index) {
        return treeOf(store.texts.get(store.arguments.get(store.firstArgument.get(call) + index)));
    }

    public int pieces() {
        return store.pieceText.size();
    }

    /** The text of a piece of output, without terminal control codes. */
    public String piece(int index) {
        int number = store.pieceText.get(index);
        String clean = cleanTexts[number];
        if (clean == null) {
            clean = withoutControls(store.texts.get(number));
            cleanTexts[number] = clean;
        }
        return clean;
    }

    /** One printed line, as a terminal would show it. */
    public static String withoutControls(String line) {
        return mayHaveControls(line) ? CONTROLS.matcher(line).replaceAll("") : line;
    }

    /** On megabytes of output, this is many times faster than the pattern. */
    private static boolean mayHaveControls(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (Character.isISOControl(line.charAt(i))) {
                return true;
            }
        }
        return line.contains(Fragment.CLASS);
    }

    /** As {@link #piece}, between two offsets in its UTF-8 bytes. */
    synchronized String partOfPiece(int index, int start, int end) {
        if (start >= end) {
            return "";
        }
        if (index != lastSplit) {
            lastSplit = index;
            lastSplitBytes = store.texts.get(store.pieceText.get(index)).getBytes(UTF_8);
        }
        int from = Math.min(start, lastSplitBytes.length);
        return withoutControls(new String(lastSplitBytes, from, Math.min(end, lastSplitBytes.length) - from, UTF_8));
    }

    public boolean endsLine(int piece) {
        return store.endsLine.get(piece);
    }

    /** Whether the piece is typed input or went to standard error. */
    public boolean isInputOrError(int piece) {
        return store.inputOrError.get(piece);
    }

    /** The call that printed a piece, or 0. */
    public int callOfPiece(int piece) {
        return store.pieceCall.get(piece);
    }

    public SourceLine lineOfPiece(int piece) {
        return site(store.pieceSite.get(piece)).line();
    }

    CallSite site(int number) {
        return number == Protocol.NONE
                ? new CallSite(startName, start, start.number(), false)
                : program.sites().get(number);
    }

    /** A value that the child has sent, as it is shown. */
    static String spelled(String sent, boolean quotesText) {
        return treeOf(sent).text(quotesText ? Quoting.JAVA : Quoting.BARE);
    }

    private static ValueTree treeOf(String sent) {
        return TreeCodec.decode(sent, hasIdentity(sent) ? sent.indexOf(' ') + 1 : 0);
    }

    private static boolean hasIdentity(String sent) {
        return sent.charAt(0) == Protocol.IDENTITY;
    }

    private List<String> argumentTexts(int call, IntFunction<String> byTextNumber) {
        String[] texts = new String[methodOf(call).types().size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = byTextNumber.apply(store.arguments.get(store.firstArgument.get(call) + i));
        }
        return List.of(texts);
    }
}
