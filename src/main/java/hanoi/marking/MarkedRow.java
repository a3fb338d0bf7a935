package hanoi.marking;

import hanoi.grading.Decisions;
import hanoi.grading.MarkedWork;
import hanoi.grading.OpenQuestion;
import hanoi.grading.Report;
import hanoi.submission.Submission;
import java.io.IOException;
import java.util.Optional;

/** One submission of a marked class. The teacher can give it their own score and comment, which are saved at once. */
public final class MarkedRow {
    private final WorkIdentity work;
    private final Review review;
    private final MarkingTask task;
    private final Report undecided;
    private Report ours;
    private Report report;

    MarkedRow(WorkIdentity work, Review review, MarkingTask task, Report undecided) {
        this.work = work;
        this.review = review;
        this.task = task;
        this.undecided = undecided;
        ours = decided();
        report = review.applyTo(ours, work);
    }

    private Report decided() {
        return task.rubric().score(undecided.decidedBy(decisions()));
    }

    private Decisions decisions() {
        return task.decisions().withSaved(review.decisions());
    }

    public Submission submission() {
        return work.submission();
    }

    /** Without the teacher's own score and comment. */
    public Report ours() {
        return ours;
    }

    /** With the teacher's changes. */
    public Report report() {
        return report;
    }

    /** Takes in what the teacher has typed or decided since the row was made. */
    public void refresh() {
        ours = decided();
        report = review.applyTo(ours, work);
    }

    /** A blank score restores Hanoi's own. Throws a {@link UserError} if it is no number from 0 to the points. It holds even if it cannot be saved. */
    public void set(String score, String comment) throws IOException {
        try {
            review.set(work, score, ours.mark().outOf(), comment);
        } finally {
            refresh();
        }
    }

    /** Whether the teacher still has to look at it. A score of their own settles what Hanoi has raised. */
    public boolean isToCheck() {
        return report.mark().isTeachers()
                ? report.concerns().size() > ours.concerns().size()
                : report.needsALook();
    }

    /** Whether the teacher has accepted one of its differences. Empty while that is open. */
    public Optional<Boolean> decisionOn(OpenQuestion question) {
        return decisions().on(question);
    }

    /** Accepts or rejects a difference for everyone who has it, or opens it again. Each row shows that after its {@link #refresh}. */
    public void decide(OpenQuestion question, Optional<Boolean> isAccepted) throws IOException {
        review.decide(question, isAccepted);
    }

    /** It takes effect when the class is marked again. */
    public void trust() throws IOException {
        review.trust(work);
    }

    boolean isTrusted() {
        return review.trusts(work);
    }

    public MarkedWork asWork() {
        return new MarkedWork(work.submission(), isTrusted() ? task.options().withTrust() : task.options(), report);
    }
}
