package hanoi.grading.reference;

import hanoi.grading.Decisions;
import hanoi.grading.EncodingDoubt;
import hanoi.grading.Exercise;
import hanoi.grading.Grade;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.subject.RunOptions;
import hanoi.subject.WarmJvm;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An exercise that is given by the teacher's model solution. It marks each method that has cases. */
public final class ModelExercise implements Exercise {
    /** What becomes of an answer that does not compile. */
    public enum Slips {
        /** A plain slip is mended, and a method with an error costs only that method. */
        MENDED,
        /** No case runs, as while a student is typing. */
        REFUSED
    }

    private final Model model;
    private final Slips slips;
    private final Submission solution;

    /** It is slow. Throws a {@link UserError} if the model fails one of its own cases. */
    public ModelExercise(Submission solution, RunOptions options, Slips slips) {
        this.solution = solution;
        this.slips = slips;
        try (WarmJvm jvm = new WarmJvm(options)) {
            model = ReadErrors.named(
                    "The model solution " + solution.name(), () -> new ModelReader(solution, options, jvm).read());
        }
    }

    @Override
    public String name() {
        return model.name();
    }

    @Override
    public List<String> remarks() {
        return model.parts().stream()
                .flatMap(part -> part.remarkOnWeakCases().stream())
                .toList();
    }

    @Override
    public Rubric rubric() {
        return Rubric.CASES;
    }

    @Override
    public Report mark(Submission submission, RunOptions options, List<SubmittedFile> used) throws IOException {
        List<SubmittedFile> all = submission.files(options.encoding());
        if (all.stream().noneMatch(SubmittedFile::isJava)) {
            throw new UserError("It has no Java source.");
        }
        try (WarmJvm jvm = new WarmJvm(options)) {
            jvm.start();
            Answer answer = Answer.of(all, model, options, slips);
            answer.program().files().used().stream()
                    .filter(SubmittedFile::isJava)
                    .forEach(used::add);
            List<Evidence> parts = new ArrayList<>();
            for (ModelPart part : model.parts()) {
                parts.add(new Attempt(part, answer, jvm, options).run());
            }
            Optional<Submission> asRun = answer.isPrepared() ? Optional.of(answer.asRun()) : Optional.empty();
            Report report = new AnswerReport(submission.name(), model, parts, answer.shown(), answer.fixes(), asRun)
                    .with(Decisions.NONE);
            // The expected values come from the model's text, which may be misread too.
            List<SubmittedFile> read = new ArrayList<>(used);
            if (report.grade() == Grade.WRONG) {
                solution.files(options.encoding()).stream()
                        .filter(SubmittedFile::isJava)
                        .forEach(read::add);
            }
            return EncodingDoubt.addTo(report, read, options.encoding());
        }
    }
}
