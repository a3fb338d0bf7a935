package hanoi.grading.reference;

import hanoi.grading.Grade;
import hanoi.hints.Hints;
import hanoi.source.SourceLine;
import hanoi.source.call.CaseHelpers;
import hanoi.subject.RunOutcome;
import hanoi.text.Assumption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All that was found out about one method of an answer. A {@link PartVerdict} follows from this and the teacher's decisions alone. */
final class Evidence {
    final ModelPart part;

    /** The cases, as the answer's own method would be called. */
    CaseNames names;

    CaseHelpers helpers = CaseHelpers.NONE;

    /** Why no case counts. The grade is the answer's, unless the outcome says that it broke off. */
    Optional<Obstacle> obstacle = Optional.empty();

    final List<TriedCase> cases = new ArrayList<>();
    boolean compiles;
    boolean isConstant;
    long calls;
    Probes.Recursion recursion = Probes.Recursion.NONE;

    /** Where its loop is, such as {@code line 4}. */
    String placeOfLoop = "";

    Optional<SourceLine> loop = Optional.empty();

    /** How it breaks the rule that it must be efficient. */
    Optional<String> tooSlow = Optional.empty();

    Hints hints = Hints.NONE;
    Optional<String> doubt = Optional.empty();
    final List<Assumption> assumptions = new ArrayList<>();

    /** The student may read these too. */
    final List<String> concerns = new ArrayList<>();

    final List<String> teachersConcerns = new ArrayList<>();
    Optional<String> callToAdd = Optional.empty();

    /** It tells this answer from others, for a question that is about this one alone. */
    String fingerprint = "";

    record Obstacle(Grade grade, RunOutcome why) {}

    Evidence(ModelPart part) {
        this.part = part;
        names = part.names();
    }

    Evidence stoppedBy(Grade grade, RunOutcome why) {
        obstacle = Optional.of(new Obstacle(grade, why));
        doubt = why.doubt();
        return this;
    }

    /** The failure to report: a crash or a hang first, and a visible case before a hidden one. */
    static Optional<TriedCase> worstOf(Stream<TriedCase> failures) {
        return failures.min(
                Comparator.comparing((TriedCase each) -> each.breakOff().isEmpty())
                        .thenComparing(TriedCase::hidden));
    }
}
