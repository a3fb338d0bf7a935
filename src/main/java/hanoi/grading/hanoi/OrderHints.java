package hanoi.grading.hanoi;

import hanoi.hints.Diagnosis;
import hanoi.moves.recorded.ParameterRoles;
import hanoi.moves.recorded.RecordedCall;
import hanoi.recorder.Recording;
import hanoi.recorder.instrument.MethodStructure;
import hanoi.source.SourceLine;
import hanoi.source.syntax.CallEdit;
import java.util.Optional;

/** Finds a call that leaves out one of its three tasks, repeats one, or does them in the wrong order. */
final class OrderHints {
    private final ParameterRoles roles;
    private final HintPhrases phrases;
    private final MethodStructure structure;
    private final boolean printsAsItGoes;

    OrderHints(ParameterRoles roles, boolean printsAsItGoes) {
        this.roles = roles;
        this.printsAsItGoes = printsAsItGoes;
        phrases = new HintPhrases(roles);
        structure = roles.solver().method.structure();
    }

    Optional<HintFinder.Finding> in(RecordedCall caller) {
        String pattern = caller.pattern();
        if (repeatsItself(caller)) {
            return at(
                    caller.actions().get(3),
                    roles.solver().lineAt(structure.loopLine()),
                    "A loop makes the same calls again and again.",
                    phrases.subject(caller) + " has done its job, but starts on it again: its own " + phrases.count()
                            + " never changes.",
                    "The recursion does the repeating, so this should be an if and not a loop.");
        }
        if (!caller.call().finished() || roles.jobOf(caller.number()).isEmpty()) {
            return Optional.empty();
        }
        if (caller.disks() == 0 && pattern.equals("CMC")) {
            return at(
                    caller.actions().get(1),
                    roles.solver().lineAt(structure.testLine()),
                    "The base case stops the recursion too late.",
                    phrases.subject(caller) + " has no disk to move, but makes two more calls and prints a move.",
                    "It should already return at " + phrases.count() + " == 0.");
        }
        if (caller.disks() <= 0) {
            if (!pattern.contains("M")) {
                return Optional.empty();
            }
            return at(
                    caller.actions().get(pattern.indexOf('M')),
                    "The base case makes a move that it should not.",
                    phrases.subject(caller) + " has no disk to move, but prints a move.",
                    "With no disks there is nothing to print. A base case that prints a move is for " + phrases.count()
                            + " == 1.");
        }
        if (caller.disks() == 1 && (pattern.equals("MCMC") || pattern.equals("MM"))) {
            return at(
                    caller.actions().get(0),
                    "The base case falls through: the method does not stop there, and moves the disk again.",
                    phrases.subject(caller) + " has one disk to move, but prints two moves.",
                    "End the base case with return, or put the rest in an else.");
        }
        if (printsAsItGoes
                && structure.testsFirst()
                && (pattern.isEmpty() || (pattern.equals("M") && caller.disks() > 1))) {
            String count = phrases.count();
            Diagnosis diagnosis = new Diagnosis(
                    roles.solver().lineAt(structure.testLine()),
                    "The base case stops the recursion too early.",
                    phrases.subject(caller) + " has " + HintPhrases.disks(caller.disks())
                            + " to move, but returns after " + (pattern.isEmpty() ? "no move at all." : "one move."),
                    "Return at " + count + " == 0, or print the one move at " + count + " == 1 and then return.");
            return Optional.of(new HintFinder.Finding(caller.call().lastStep().intValue(), Hint.of(diagnosis)));
        }
        return caller.disks() == 1 ? Optional.empty() : ofSeveralDisks(caller, pattern);
    }

    private Optional<HintFinder.Finding> ofSeveralDisks(RecordedCall caller, String pattern) {
        String smaller = HintPhrases.disks(caller.disks() - 1);
        String largest = "disk " + caller.disks();
        if (pattern.equals("MCC") || pattern.equals("CCM")) {
            RecordedCall.CallAction move = caller.actions().get(pattern.indexOf('M'));
            return Optional.of(new HintFinder.Finding(
                    move.step(), Hint.of(phrases.misplacedMove(caller, pattern.equals("MCC"), move.line()))));
        }
        if (pattern.equals("CC") && printsAsItGoes) {
            return at(
                    caller.actions().get(1),
                    "The largest disk is never moved.",
                    phrases.subject(caller) + " makes both its calls, but prints no move of " + largest + ".",
                    "Just before this call, print the move of disk " + phrases.count() + ".");
        }
        if (pattern.equals("MC")) {
            return at(
                            caller.actions().get(0),
                            "The first recursive call is missing.",
                            phrases.subject(caller) + " moves " + largest + " without clearing the " + smaller
                                    + " off it.",
                            "A call has to move the smaller disks to the spare peg first.")
                    .map(found -> adding(found, RecordedCall.Subtask.MOVE_ASIDE, CallEdit.Place.BEFORE));
        }
        if (pattern.equals("CM") || (pattern.equals("C") && !printsAsItGoes && startsAtTheSource(caller))) {
            return at(
                            caller.actions().get(pattern.length() - 1),
                            "The second recursive call is missing.",
                            phrases.subject(caller) + " clears " + smaller
                                    + " out of the way, but returns without bringing "
                                    + (caller.disks() == 2 ? "it" : "them") + " back onto " + largest + ".",
                            "After the move, a call has to bring the smaller disks back.")
                    .map(found -> adding(found, RecordedCall.Subtask.MOVE_BACK, CallEdit.Place.AFTER));
        }
        return Optional.empty();
    }

    private HintFinder.Finding adding(HintFinder.Finding found, RecordedCall.Subtask missing, CallEdit.Place place) {
        Diagnosis diagnosis = found.hint().diagnosis();
        return new HintFinder.Finding(
                found.step(), new Hint(diagnosis, phrases.rightCall(missing, place, diagnosis.line(), 0)));
    }

    private boolean startsAtTheSource(RecordedCall caller) {
        return roles.pegOf(caller.actions().get(0).number(), roles.from())
                == roles.pegOf(caller.number(), roles.from());
    }

    private boolean repeatsItself(RecordedCall caller) {
        Recording recording = roles.solver().recording;
        return structure.loopLine() > 0
                && caller.pattern().startsWith("CMCC")
                && caller.actions().get(0).line().equals(caller.actions().get(3).line())
                && recording
                        .identities(caller.actions().get(0).number())
                        .equals(recording.identities(caller.actions().get(3).number()));
    }

    private static Optional<HintFinder.Finding> at(
            RecordedCall.CallAction action, String what, String whichCall, String advice) {
        return at(action, action.line(), what, whichCall, advice);
    }

    private static Optional<HintFinder.Finding> at(
            RecordedCall.CallAction action, SourceLine place, String what, String whichCall, String advice) {
        return Optional.of(
                new HintFinder.Finding(action.step(), Hint.of(new Diagnosis(place, what, whichCall, advice))));
    }
}
