package hanoi.ui.bar;

import hanoi.grading.Grade;
import hanoi.grading.Report;
import hanoi.grading.selfcheck.SelfCheck;
import hanoi.moves.MoveAssumption;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Status;
import hanoi.text.Assumption;
import hanoi.text.Words;
import hanoi.ui.open.SubjectOpener;
import java.util.stream.Collectors;

/**
 * The one thing to say about a subject above its panes. The sentence says what each step does, so this never repeats it.
 *
 * @param text empty for a program that simply ran
 * @param details what is behind the disclosure
 */
record Headline(String text, boolean isProblem, String details) {
    static Headline of(SubjectOpener.Opened opened, boolean isEditing) {
        Report report = opened.report();
        ProgramSubject program = opened.subject() instanceof ProgramSubject shown ? shown : null;
        Status status = program == null ? Status.FINISHED : program.status();
        // A program's first call already shows its count and its pegs.
        String assumed = report.assumptions().stream()
                .filter(each -> program == null
                        || !(each instanceof MoveAssumption.DiskCount || each instanceof MoveAssumption.StartPeg))
                .map(Assumption::sentence)
                .collect(Collectors.joining(" "));
        String concerns = String.join(" ", report.concerns());
        if (isEditing && status == Status.COMPILE_ERROR) {
            return new Headline("It does not compile yet. The errors are underlined.", true, assumed);
        }
        if (program != null && program.outcome().suggestedCall().isPresent()) {
            String ask = "Fill in the call of "
                    + program.outcome().suggestedCall().get().method() + " above, and press Enter.";
            return new Headline(joined(program.compiled().problemWithCall().orElse(""), ask), false, assumed);
        }
        if (status == Status.NEEDS_INPUT) {
            return new Headline(report.summary() + " Type it above, and press Enter.", false, assumed);
        }
        if (report.brokeOff()) {
            return new Headline(joined(report.summary(), concerns), true, assumed);
        }
        if (report.grade() == Grade.ILLEGAL && report.firstBadMove().isPresent()) {
            int bad = report.firstBadMove().getAsInt();
            int stray = report.firstStrayMove().orElse(bad);
            String where = stray < bad
                    ? "It goes wrong at move " + stray + ", and breaks a rule at move " + bad + "."
                    : "It breaks a rule at move " + bad + ".";
            return new Headline(joined("Illegal. " + where, concerns), true, joined(report.summary(), assumed));
        }
        if (report.grade() != Grade.UNREADABLE) {
            return new Headline(
                    joined(Words.title(report.grade()) + ". " + report.summary(), concerns), false, assumed);
        }
        // Show no headline for an uneventful run: it would give away the result that students are to work out.
        boolean isPlain = program != null
                && status == Status.FINISHED
                && !isEditing
                && concerns.isEmpty()
                && assumed.isEmpty()
                && report.hints().isEmpty()
                && SelfCheck.bugToFind(program.sources()).isEmpty()
                && !program.isAboutHanoi()
                && program.run().trace().whyItEnds().isEmpty();
        // In the editor, the panes below may be at any step.
        String lead = isEditing && status == Status.FINISHED ? "The whole run: " : "";
        return new Headline(isPlain ? "" : lead + joined(report.summary(), concerns), false, assumed);
    }

    private static String joined(String first, String second) {
        return (first + " " + second).strip();
    }
}
