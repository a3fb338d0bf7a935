package hanoi.recorder;

import hanoi.recorder.child.Protocol;
import hanoi.recorder.child.StopReason;
import hanoi.recorder.instrument.CallSite;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.SourceLine;
import hanoi.trace.Trace;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one run did. It knows nothing about moves: the caller of {@link #trace} says which pieces of output hold them. A
 * piece is what one call printed without a break, up to the end of a line.
 */
public final class Recording {
    private static final Pattern CONTROLS = Pattern.compile("\u001b\\[[0-9;?]*+[A-Za-z]|[\\p{Cc}&&[^\\t]]");

    final InstrumentedProgram program;
    final SourceLine start;
    final EventStore store;
    private final Ending ending;
    private final @Nullable String[] cleanTexts;

    Recording(InstrumentedProgram program, SourceLine start, EventStore store, Ending ending) {
        this.program = program;
        this.start = start;
        this.store = store;
        this.ending = ending;
        cleanTexts = new String[store.texts.size()];
    }

    /** The trace of a program that could not be run: no step, and this line marked. */
    public static Trace emptyTrace(InstrumentedProgram program, SourceLine line) {
        Ending ending = new Ending(StopReason.LOST, "", "", Optional.of(line));
        return new Recording(program, line, new EventStore(), ending).trace(piece -> 0);
    }

    public Trace trace(IntUnaryOperator movesInPiece) {
        return new RecordedTrace(this, new StepIndex(store, movesInPiece));
    }

    public Ending ending() {
        return ending;
    }

    public int calls() {
        return store.calls();
    }

    /** The innermost call that never returned, or 0. */
    public int unfinishedCall() {
        return store.running;
    }

    /** The innermost call when the stack overflowed, or 0 if it never did. */
    public int callThatOverflowed() {
        return ending.reason() == StopReason.STACK_OVERFLOW ? store.running : store.caughtOverflow;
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

    /** A call's arguments as they were at the call. */
    public List<String> arguments(int call) {
        return argumentTexts(call, Recording::withoutIdentity);
    }

    /** For each argument, a text that stays the same for the same object, even when its contents change. */
    public List<String> identities(int call) {
        return argumentTexts(call, text -> text.substring(Math.max(0, text.indexOf(Protocol.IDENTITY))));
    }

    public int pieces() {
        return store.pieceText.size();
    }

    /** The text of a piece of output, without terminal control codes. */
    public String piece(int index) {
        int number = store.pieceText.get(index);
        String clean = cleanTexts[number];
        if (clean == null) {
            clean = CONTROLS.matcher(store.texts.get(number)).replaceAll("");
            cleanTexts[number] = clean;
        }
        return clean;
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
                ? new CallSite(start, start.number())
                : program.sites().get(number);
    }

    static String withoutIdentity(String text) {
        return text.indexOf(Protocol.IDENTITY) < 0 ? text : text.substring(0, text.indexOf(Protocol.IDENTITY));
    }

    private List<String> argumentTexts(int call, UnaryOperator<String> part) {
        String[] texts = new String[methodOf(call).types().size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = part.apply(store.texts.get(store.arguments.get(store.firstArgument.get(call) + i)));
        }
        return List.of(texts);
    }
}
