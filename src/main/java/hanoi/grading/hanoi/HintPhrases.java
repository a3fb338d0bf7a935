package hanoi.grading.hanoi;

import hanoi.grading.Diagnosis;
import hanoi.moves.recorded.ParameterRoles;
import hanoi.moves.recorded.RecordedCall;
import hanoi.moves.recorded.SolverMethod;
import hanoi.source.SourceLine;
import hanoi.table.Wording;
import hanoi.text.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Phrases that several hints share. They use the student's own names for methods and variables. */
record HintPhrases(ParameterRoles roles) {
    /** Such as {@code Call 1, solve(3, A, C, B),}. */
    String subject(RecordedCall caller) {
        return Wording.subject(caller.call());
    }

    String count() {
        return roles.solver().countName();
    }

    static String disks(int count) {
        return Numbers.plural(count, "disk");
    }

    /** The correct call for a subtask, written as Java. */
    String rightCall(RecordedCall.Subtask subtask) {
        SolverMethod solver = roles.solver();
        List<String> arguments = new ArrayList<>(solver.method.method().parameters());
        String from = solver.nameOf(roles.from());
        String to = solver.nameOf(roles.to());
        String via = roles.via() < 0 ? "the spare peg" : solver.nameOf(roles.via());
        List<String> pegs = switch (subtask) {
            case MOVE_ASIDE -> List.of(from, via, to);
            case MOVE_LARGEST -> List.of(from, to, via);
            case MOVE_BACK -> List.of(via, to, from);
        };
        arguments.set(solver.countIndex, subtask == RecordedCall.Subtask.MOVE_LARGEST ? "1" : count() + " - 1");
        arguments.set(roles.from(), pegs.get(0));
        arguments.set(roles.to(), pegs.get(1));
        if (roles.via() >= 0) {
            arguments.set(roles.via(), pegs.get(2));
        }
        return solver.method.method().name() + "(" + String.join(", ", arguments) + ")";
    }

    /** For a call that makes its move before both its calls, or after both. */
    Diagnosis misplacedMove(RecordedCall caller, boolean early, SourceLine place) {
        String smaller = disks(caller.disks() - 1);
        String when = early
                ? " before it has cleared the " + smaller + " off it."
                : " only after it has brought the " + smaller + " back.";
        String whichCall = subject(caller) + " moves disk " + caller.disks() + when;
        return new Diagnosis(
                place,
                "The move is printed in the wrong place.",
                whichCall,
                "It belongs between the two recursive calls.");
    }
}
