package hanoi.marking;

import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import java.io.IOException;

/** One submission of a marked class. The teacher can give it their own score and comment, which are saved at once. */
public final class MarkedRow {
    private final WorkIdentity work;
    private final Review review;
    private final RunOptions options;
    private final Report ours;
    private Report report;

    MarkedRow(WorkIdentity work, Review review, RunOptions options, Report ours) {
        this.work = work;
        this.review = review;
        this.options = options;
        this.ours = ours;
        report = review.applyTo(ours, work);
    }

    public Submission submission() {
        return work.submission();
    }

    /** Without the teacher's changes. */
    public Report ours() {
        return ours;
    }

    /** With the teacher's changes. */
    public Report report() {
        return report;
    }

    /** Takes in what the teacher has typed for this submission since the row was made. */
    public void refresh() {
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

    /** It takes effect when the class is marked again. */
    public void trust() throws IOException {
        review.trust(work);
    }

    boolean isTrusted() {
        return review.trusts(work);
    }

    public MarkedWork asWork() {
        return new MarkedWork(work.submission(), isTrusted() ? options.withTrust() : options, report);
    }
}
