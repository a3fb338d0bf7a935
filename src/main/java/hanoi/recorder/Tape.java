package hanoi.recorder;

import hanoi.common.IntColumn;
import hanoi.recorder.probe.Stop;
import hanoi.recorder.probe.Wire;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A run's events as they came, in columns. Calls count from 1, after main; pieces of output and texts from 0. */
final class Tape {
    /** An event is the number of a call or a piece, times four, plus one of these. */
    static final int ENTER = 0;

    static final int RETURN = 1;
    static final int PIECE = 2;

    private static final String THROWN = " (thrown)";

    /** The values that one field took, each with the number of the event that it came before. */
    static final class History {
        final IntColumn events = new IntColumn();
        final IntColumn values = new IntColumn();
        int flags;
    }

    final List<String> texts = new ArrayList<>();
    final IntColumn events = new IntColumn();
    final Map<Integer, History> histories = new HashMap<>();

    final IntColumn method = new IntColumn();
    final IntColumn caller = new IntColumn();
    final IntColumn depth = new IntColumn();
    final IntColumn greatestDepth = new IntColumn();
    final IntColumn callSite = new IntColumn();
    final IntColumn firstArgument = new IntColumn();
    final IntColumn arguments = new IntColumn();
    final IntColumn returnSite = new IntColumn();
    final IntColumn result = new IntColumn();
    final BitSet finished = new BitSet();

    final IntColumn pieceText = new IntColumn();
    final IntColumn pieceSite = new IntColumn();
    final IntColumn pieceCall = new IntColumn();
    final BitSet endsLine = new BitSet();
    final BitSet aside = new BitSet();

    /** The call that runs, or that ran when the run broke off. */
    int running;

    /** An exception's way out is kept back until the run goes on. If it does not, it ends where that was thrown. */
    private final List<int[]> unwinding = new ArrayList<>();

    Tape() {
        addCall(Wire.NONE, Wire.NONE, 0);
    }

    int calls() {
        return method.size() - 1;
    }

    boolean wasLeftBy(int call, Class<? extends Throwable> thrown) {
        return result.get(call) != Wire.NONE && texts.get(result.get(call)).equals(thrown.getSimpleName() + THROWN);
    }

    /** The texts of its arguments are added next. */
    void enter(int itsMethod, int site) {
        goOn();
        addCall(itsMethod, site, depth.get(running) + 1);
        running = calls();
        events.add(running << 2 | ENTER);
    }

    void leave(int site, int text) {
        goOn();
        finish(site, text);
    }

    void leaveByException(int site, int name) {
        unwinding.add(new int[] {site, name});
    }

    void print(int site, int text, int flags) {
        goOn();
        int piece = pieceText.size();
        pieceText.add(text);
        pieceSite.add(site);
        pieceCall.add(running);
        endsLine.set(piece, (flags & Wire.ENDS_LINE) != 0);
        aside.set(piece, (flags & Wire.ASIDE) != 0);
        events.add(piece << 2 | PIECE);
    }

    void store(int field, int text, int flags) {
        History history = histories.computeIfAbsent(field, key -> new History());
        history.events.add(events.size() + unwinding.size());
        history.values.add(text);
        history.flags |= flags;
    }

    void end(Stop stop) {
        if (stop.isOrderly()) {
            goOn();
        }
        for (int call = running; call > 0; call = caller.get(call)) {
            passDepthUp(call);
        }
    }

    private void goOn() {
        for (int[] exit : unwinding) {
            texts.add(texts.get(exit[1]) + THROWN);
            finish(exit[0], texts.size() - 1);
        }
        unwinding.clear();
    }

    private void addCall(int itsMethod, int site, int itsDepth) {
        method.add(itsMethod);
        caller.add(running);
        depth.add(itsDepth);
        greatestDepth.add(itsDepth);
        callSite.add(site);
        firstArgument.add(arguments.size());
        returnSite.add(Wire.NONE);
        result.add(Wire.NONE);
    }

    private void finish(int site, int text) {
        if (running > 0) {
            returnSite.set(running, site);
            result.set(running, text);
            finished.set(running);
            events.add(running << 2 | RETURN);
            passDepthUp(running);
            running = caller.get(running);
        }
    }

    private void passDepthUp(int call) {
        int above = caller.get(call);
        greatestDepth.set(above, Math.max(greatestDepth.get(above), greatestDepth.get(call)));
    }
}
