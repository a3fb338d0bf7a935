package hanoi.moves.recorded;

import static java.util.stream.Collectors.joining;

import hanoi.moves.MoveList;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import hanoi.source.SourceLine;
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
public record RecordedCall(Call call, int disks, List<CallAction> actions, String pattern) {
    private static final int MAX_PARTS = 200;
    private static final int MAX_ACTIONS = 8;
    private static final Set<String> KNOWN_PATTERNS = Set.of("CMC", "CCC", "MCC", "CCM", "CM", "MC", "CC", "M");

    /** Something that a call does: it makes another call, or prints a move. */
    public record CallAction(SourceLine line, int step, int number, MoveList.@Nullable Entry move) {}

    /** Why a solver calls itself. */
    public enum Subtask {
        MOVE_ASIDE,
        MOVE_LARGEST,
        MOVE_BACK;

        public Peg from(Job job) {
            return (this == MOVE_BACK ? job.via() : job.from()).peg();
        }

        public Peg to(Job job) {
            return (this == MOVE_ASIDE ? job.via() : job.to()).peg();
        }
    }

    static RecordedCall of(int number, int disks, SolverMethod solver, Trace trace, MoveList list) {
        Call call = trace.call(BigInteger.valueOf(number));
        List<CallAction> actions = new ArrayList<>();
        List<Part> parts = trace.partsOf(call);
        for (int i = 0; i < Math.min(parts.size(), MAX_PARTS) && actions.size() < MAX_ACTIONS; i++) {
            Part part = parts.get(i);
            int step = part.firstStep().intValue();
            if (part instanceof Call inner && solver.isSolverCall(inner.number().intValue())) {
                int callee = inner.number().intValue();
                actions.add(new CallAction(solver.recording.lineOfCall(callee), step, callee, null));
            } else if (part instanceof Printed line && line.isMove()) {
                Frame frame = trace.stepAt(line.firstStep()).running();
                MoveList.Entry move = list.moves().get(line.move().intValue() - 1);
                actions.add(new CallAction(new SourceLine(frame.file(), frame.line()), step, 0, move));
            }
        }
        String pattern = actions.stream()
                .map(action -> action.move() == null ? "C" : "M")
                .collect(joining());
        return new RecordedCall(call, disks, actions, pattern);
    }

    public int number() {
        return call.number().intValue();
    }

    /** The subtask that an action does, judged by its position. Empty if the method is not the usual solver. */
    public Optional<Subtask> subtaskOf(CallAction action) {
        boolean usual = call.finished() ? KNOWN_PATTERNS.contains(pattern) : "CMC".startsWith(pattern);
        if (!usual) {
            return Optional.empty();
        }
        int index = 0;
        while (actions.get(index).step() != action.step()) {
            index++;
        }
        if (action.move() != null || (pattern.equals("CCC") && index == 1)) {
            return Optional.of(Subtask.MOVE_LARGEST);
        }
        return Optional.of(
                index == pattern.indexOf('C') && !pattern.equals("MC") ? Subtask.MOVE_ASIDE : Subtask.MOVE_BACK);
    }
}
