package hanoi.grading.hanoi;

import hanoi.hints.Diagnosis;
import hanoi.moves.recorded.ParameterRoles;
import hanoi.moves.recorded.RecordedCall;
import hanoi.moves.recorded.SolverMethod;
import hanoi.source.SourceLine;
import hanoi.source.syntax.CallEdit;
import hanoi.table.Wording;
import hanoi.text.Numbers;
import java.util.List;
import java.util.Map;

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

    /** The change that makes a call do a subtask. None is known for a method that works out the spare itself. */
    List<CallEdit> rightCall(RecordedCall.Subtask subtask, CallEdit.Place place, SourceLine line, int index) {
        SolverMethod solver = roles.solver();
        if (roles.via() < 0) {
            return List.of();
        }
        String from = solver.nameOf(roles.from());
        String to = solver.nameOf(roles.to());
        String via = solver.nameOf(roles.via());
        List<String> pegs = switch (subtask) {
            case MOVE_ASIDE -> List.of(from, via, to);
            case MOVE_LARGEST -> List.of(from, to, via);
            case MOVE_BACK -> List.of(via, to, from);
        };
        String count = subtask == RecordedCall.Subtask.MOVE_LARGEST ? "1" : count() + " - 1";
        Map<Integer, String> arguments = Map.of(
                solver.countIndex, count, roles.from(), pegs.get(0), roles.to(), pegs.get(1), roles.via(), pegs.get(2));
        return List.of(new CallEdit(place, line, solver.method.method().name(), index, arguments));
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
