package hanoi.grading.hanoi;

import hanoi.hints.Diagnosis;
import hanoi.source.syntax.CallEdit;
import hanoi.subject.ProgramRunner;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A diagnosis, and the changes to calls that should mend the program. They are run before the key of a worksheet shows them.
 *
 * @param edits the first is at the diagnosis's line, and the others are for other wrong lines
 * @param step where the mistake shows, or 0
 * @param keepsAdvice whether the new code comes after the advice, and not in its place
 */
record Hint(Diagnosis diagnosis, List<CallEdit> edits, boolean keepsAdvice, int step) {
    Hint(Diagnosis diagnosis, List<CallEdit> edits, boolean keepsAdvice) {
        this(diagnosis, edits, keepsAdvice, 0);
    }

    Hint(Diagnosis diagnosis, List<CallEdit> edits) {
        this(diagnosis, edits, false);
    }

    static Hint of(Diagnosis diagnosis) {
        return new Hint(diagnosis, List.of());
    }

    /** The diagnosis, whose advice is the new code if that makes this run pass. */
    Diagnosis triedOn(ProgramSubject wrong) {
        List<List<CallEdit>> tries = edits.isEmpty()
                ? List.of()
                : Stream.of(edits.subList(0, 1), edits).distinct().toList();
        for (List<CallEdit> some : tries) {
            Optional<CallEdit.Edited> edited = CallEdit.apply(some, wrong.sources());
            if (edited.isPresent() && passes(edited.get().sources(), wrong)) {
                return new Diagnosis(
                        diagnosis.line(),
                        diagnosis.what(),
                        diagnosis.whichCall(),
                        (keepsAdvice ? diagnosis.advice() + " " : "")
                                + adviceFor(some, edited.get().calls()));
            }
        }
        return diagnosis;
    }

    private static String adviceFor(List<CallEdit> edits, List<String> calls) {
        StringBuilder advice = new StringBuilder(
                        switch (edits.get(0).place()) {
                            case INSTEAD -> "It should be ";
                            case BEFORE -> "Before it comes ";
                            case AFTER -> "After the move comes ";
                        })
                .append(calls.get(0))
                .append('.');
        for (int i = 1; i < edits.size(); i++) {
            advice.append(" The call at line " + edits.get(i).line().number() + " should be " + calls.get(i) + ".");
        }
        return advice.toString();
    }

    private static boolean passes(List<SourceFile> sources, ProgramSubject wrong) {
        List<SubmittedFile> files = sources.stream()
                .map(source -> SubmittedFile.ofText(source.name(), source.text()))
                .toList();
        RunOptions options = wrong.options().withInput(wrong.input());
        try (ProgramRunner mended = ProgramRunner.compile(wrong.submission(), options, files)) {
            ProgramSubject run = mended.run();
            return (run.status() == Status.FINISHED || Trials.onlyAsksToGoOn(run)) && run.finishesTheTower();
        } catch (IOException | UserError cannotBeRun) {
            return false;
        }
    }
}
