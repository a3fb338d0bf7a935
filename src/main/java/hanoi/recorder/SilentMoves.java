package hanoi.recorder;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.source.SourceLine;
import hanoi.util.IntList;

/** Moves that are steps of their own, because no piece of output holds them. */
public final class SilentMoves {
    /** For each move, how many events come before it. */
    final IntList event = new IntList();

    final IntList call = new IntList();
    final IntList site = new IntList();
    /** For each move, the moment of the line recording that shows it, or {@link Protocol#NONE} to use the previous step's moment. */
    final IntList moment = new IntList();

    private final Recording recording;

    public SilentMoves(Recording recording) {
        this.recording = recording;
    }

    /** A move that is made by one of the {@link DataWrites}. */
    public void addAtWrite(int write) {
        DataWrites writes = recording.writes();
        add(writes.event.get(write), writes.call.get(write), writes.site.get(write), writes.moment.get(write));
    }

    /** A move that is in what an outermost call has returned. */
    public void addAfter(Recording.Result result) {
        add(result.events(), 0, recording.store.callSite.get(result.call()), Protocol.NONE);
    }

    /** The call that makes a move, which counts from 0. */
    public int callOf(int move) {
        return call.get(move);
    }

    public SourceLine lineOf(int move) {
        return recording.site(site.get(move)).line();
    }

    private void add(int afterEvents, int byCall, int atSite, int atMoment) {
        event.add(afterEvents);
        call.add(byCall);
        site.add(atSite);
        moment.add(atMoment);
    }
}
