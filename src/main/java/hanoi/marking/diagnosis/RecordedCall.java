package hanoi.marking.diagnosis;

import static java.util.stream.Collectors.joining;

import hanoi.moves.MoveList;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import hanoi.recorder.source.SourceLine;
import hanoi.trace.Call;
import hanoi.trace.Frame;
import hanoi.trace.Part;
import hanoi.trace.Printed;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One call of the solver, and the first things that it does.
 *
 * @param disks how many it is asked to move
 * @param pattern C for each call and M for each move, so that the usual solver is CMC
 */
record RecordedCall(int call, int disks, List<CallAction> deeds, String pattern, boolean finished, int lastStep) {
    private static final int MOST_PARTS = 200;
    private static final int MOST_DEEDS = 8;
    private static final Set<String> KNOWN_PATTERNS = Set.of("CMC", "CCC", "MCC", "CCM", "CM", "MC", "CC", "M");

    /** A call that it makes, or a move that it prints. */
    record CallAction(SourceLine place, int step, int call, MoveList.@Nullable Entry move) {}

    /** What a call that a solver makes is for. */
    enum Subtask {
        CLEAR_THE_WAY,
        MOVE_THE_LARGEST,
        BRING_THEM_BACK;

        Peg from(Job job) {
            return (this == BRING_THEM_BACK ? job.via() : job.from()).peg();
        }

        Peg to(Job job) {
            return (this == CLEAR_THE_WAY ? job.via() : job.to()).peg();
        }
    }

    static RecordedCall of(int number, int disks, SolverMethod recursion, Trace trace, MoveList list) {
        Call call = trace.call(BigInteger.valueOf(number));
        List<CallAction> deeds = new ArrayList<>();
        List<Part> parts = trace.partsOf(call);
        for (int i = 0; i < Math.min(parts.size(), MOST_PARTS) && deeds.size() < MOST_DEEDS; i++) {
            Part part = parts.get(i);
            int step = part.firstStep().intValue();
            if (part instanceof Call inner && recursion.isOwn(inner.number().intValue())) {
                deeds.add(new CallAction(
                        recursion.recording.placeOfCall(inner.number().intValue()),
                        step,
                        inner.number().intValue(),
                        null));
            } else if (part instanceof Printed line && line.isMove()) {
                Frame frame = trace.stepAt(line.firstStep()).running();
                deeds.add(new CallAction(
                        new SourceLine(frame.file(), frame.line()),
                        step,
                        0,
                        list.moves().get(line.move().intValue() - 1)));
            }
        }
        String pattern =
                deeds.stream().map(deed -> deed.move() == null ? "C" : "M").collect(joining());
        return new RecordedCall(
                number, disks, deeds, pattern, call.finished(), call.lastStep().intValue());
    }

    /** What a deed is for by its place among the others; nothing in a method that works in some other way. */
    Optional<Subtask> errandOf(CallAction deed) {

        boolean usual = finished ? KNOWN_PATTERNS.contains(pattern) : "CMC".startsWith(pattern);
        if (!usual) {
            return Optional.empty();
        }
        int index = 0;
        while (deeds.get(index).step() != deed.step()) {
            index++;
        }
        if (deed.move() != null || (pattern.equals("CCC") && index == 1)) {
            return Optional.of(Subtask.MOVE_THE_LARGEST);
        }
        return Optional.of(
                index == pattern.indexOf('C') && !pattern.equals("MC")
                        ? Subtask.CLEAR_THE_WAY
                        : Subtask.BRING_THEM_BACK);
    }
}
