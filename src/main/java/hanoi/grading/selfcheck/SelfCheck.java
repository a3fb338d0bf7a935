package hanoi.grading.selfcheck;

import hanoi.exercise.Expectation;
import hanoi.exercise.TaskFile;
import hanoi.grading.Decisions;
import hanoi.grading.Exercise;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.grading.hanoi.HanoiExercise;
import hanoi.grading.reference.ModelExercise;
import hanoi.source.compile.Compilation;
import hanoi.subject.CaseProgram;
import hanoi.subject.Example;
import hanoi.subject.ProgramFiles;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Checks a program for its own author, with hints. It is judged by what the author expects, if that is stated, and otherwise as
 * the Tower or as any run.
 *
 * @param expected what its call, or its main, should give
 */
public record SelfCheck(Optional<String> expected, Rubric rubric) implements Exercise {

    @Override
    public String name() {
        return HanoiExercise.withHints().name();
    }

    @Override
    public Rubric rubricFor(Report report) {
        return report.parts().isEmpty() ? rubric : new Rubric(rubric.points(), Rubric.CASES.weights());
    }

    /** Whether it has expected values to be judged by. It is quick. */
    public boolean hasExpectations(List<SourceFile> sources) {
        return expected.isPresent() || Expectation.anyIn(sources);
    }

    @Override
    public Report mark(Submission submission, RunOptions options, List<SubmittedFile> used) throws IOException {
        List<SubmittedFile> files = submission.files(options.encoding());
        List<SourceFile> sources = files.stream().anyMatch(SubmittedFile::isJava)
                ? ProgramFiles.read(files, options.encoding()).sources()
                : List.of();
        if (sources.isEmpty() && expected.isPresent()) {
            throw new UserError("An expected value is only for a Java program.");
        }
        if (hasExpectations(sources)) {
            Compilation compiled =
                    CaseProgram.ofRun(ProgramFiles.of(sources), options).compiled();
            if (compiled.errors().isEmpty() && compiled.problemWithCall().isEmpty()) {
                return byExpectations(compiled, submission, options, used);
            }
        }
        return withItsModel(HanoiExercise.withHints().mark(submission, options, used), submission);
    }

    /** Runs the cases that a program states, with no search for a fix. Empty if it does not compile, or states none. It is slow. */
    public static Optional<Report> ofCases(Submission submission, RunOptions options) {
        return ReadErrors.explained(() -> {
            ProgramFiles files = ProgramFiles.read(submission.files(options.encoding()), options.encoding());
            Compilation compiled = CaseProgram.ofModel(files, Map.of()).compiled();
            if (!compiled.errors().isEmpty() || !Expectation.anyIn(compiled.sources())) {
                return Optional.empty();
            }
            return Optional.of(ModelExercise.ofExpectations(compiled, Optional.empty(), options)
                    .withoutHints()
                    .mark(submission, options, new ArrayList<>())
                    .decidedBy(Decisions.REJECT_ALL));
        });
    }

    /** For the one run that has been opened. */
    public Report assess(Subject.Submitted subject) throws IOException {
        if (subject instanceof ProgramSubject program
                && program.recorded().isPresent()
                && hasExpectations(program.sources())) {
            return byExpectations(
                    program.compiled(),
                    Submission.ofSources(program.sources()),
                    program.options().withInput(program.input()),
                    new ArrayList<>());
        }
        return withItsModel(HanoiExercise.withHints().assess(subject), subject.submission());
    }

    private Report byExpectations(
            Compilation compiled, Submission submission, RunOptions options, List<SubmittedFile> used)
            throws IOException {
        Report report = ModelExercise.ofExpectations(compiled, expected, options)
                .mark(submission, options, used)
                .decidedBy(Decisions.REJECT_ALL);
        int cases = report.cases().size();
        String caution = cases == 1
                ? "A change there gives the result that you expect. One example is weak evidence, so add another, with a line such as //CALL arguments => result."
                : "A change there gives every result that you expect of that method. More examples would make that surer.";
        return report.fix().isPresent() && compiled.sources().stream().noneMatch(source -> TaskFile.is(source.text()))
                ? report.withHints(report.findings().hints().then(caution))
                : report;
    }

    /** The examples with a bug to find come with a model, which knows what was meant. */
    private static Report withItsModel(Report report, Submission submission) throws IOException {
        Optional<Example> example = report.program()
                .flatMap(program -> bugToFind(program.sources()))
                .filter(any -> report.has(Report.Trait.NO_EXERCISE));
        if (example.isEmpty()) {
            return report;
        }
        Exercise model = new ModelExercise(example.get().model(), RunOptions.DEFAULT, ModelExercise.Slips.REFUSED)
                .withHints(Decisions.REJECT_ALL);
        return report.withHints(model.mark(submission, RunOptions.DEFAULT, new ArrayList<>())
                .decidedBy(Decisions.REJECT_ALL)
                .findings()
                .hints());
    }

    public static Optional<Example> bugToFind(List<SourceFile> sources) {
        return Example.of(sources).filter(example -> example.group() == Example.Group.BUGS);
    }
}
