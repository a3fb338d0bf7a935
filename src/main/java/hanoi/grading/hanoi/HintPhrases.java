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

/** What several diagnoses say, in the student's own names. */
record HintPhrases(ParameterRoles roles) {
    /** Such as {@code Call 1, solve(3, A, C, B),}. */
    String subject(RecordedCall visit) {
        return Wording.subject(visit.call());
    }

    String count() {
        return roles.recursion().countName();
    }

    static String disks(int count) {
        return Numbers.plural(count, "disk");
    }

    /** The call that does an errand, as the source should have it. */
    String rightCall(RecordedCall.Subtask subtask) {
        SolverMethod recursion = roles.recursion();
        List<String> arguments = new ArrayList<>(recursion.method.method().parameters());
        String from = recursion.nameOf(roles.from());
        String to = recursion.nameOf(roles.to());
        String via = roles.via() < 0 ? "the spare peg" : recursion.nameOf(roles.via());
        List<String> pegs = switch (subtask) {
            case MOVE_ASIDE -> List.of(from, via, to);
            case MOVE_LARGEST -> List.of(from, to, via);
            case MOVE_BACK -> List.of(via, to, from);
        };
        arguments.set(recursion.countIndex, subtask == RecordedCall.Subtask.MOVE_LARGEST ? "1" : count() + " - 1");
        arguments.set(roles.from(), pegs.get(0));
        arguments.set(roles.to(), pegs.get(1));
        if (roles.via() >= 0) {
            arguments.set(roles.via(), pegs.get(2));
        }
        return recursion.method.method().name() + "(" + String.join(", ", arguments) + ")";
    }

    /** For a call that makes its move before both its calls, or after both. */
    Diagnosis misplacedMove(RecordedCall visit, boolean early, SourceLine place) {
        String smaller = disks(visit.disks() - 1);
        String when = early
                ? " before it has cleared the " + smaller + " off it."
                : " only after it has brought the " + smaller + " back.";
        String whichCall = subject(visit) + " moves disk " + visit.disks() + when;
        return new Diagnosis(
                place,
                "The move is printed in the wrong place.",
                whichCall,
                "It belongs between the two recursive calls.");
    }
}
