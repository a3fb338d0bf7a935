package hanoi.grading.reference;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.exercise.Expectation;
import hanoi.grading.Decisions;
import hanoi.grading.EncodingDoubt;
import hanoi.grading.Exercise;
import hanoi.grading.Grade;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.source.compile.Compilation;
import hanoi.source.syntax.JavaSource;
import hanoi.subject.ProgramFiles;
import hanoi.subject.RunOptions;
import hanoi.subject.WarmJvm;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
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

    /** Present if fixes are searched for. A fix must pass under these. */
    private final Optional<Decisions> fixesUnder;

    private ModelExercise(Model model, Slips slips, Submission solution, Optional<Decisions> fixesUnder) {
        this.model = model;
        this.slips = slips;
        this.solution = solution;
        this.fixesUnder = fixesUnder;
    }

    /** It is slow. Throws a {@link UserError} if the model fails one of its own cases. */
    public ModelExercise(Submission solution, RunOptions options, Slips slips) {
        this.solution = solution;
        this.slips = slips;
        fixesUnder = Optional.empty();
        try (WarmJvm jvm = new WarmJvm(options)) {
            model = ReadErrors.named(
                    "The model solution " + solution.name(), () -> new ModelReader(solution, options, jvm).read());
        }
    }

    /**
     * Judges a program by what its author expects, with hints. Throws a {@link UserError} for a value that does not fit.
     *
     * @param program it must have no errors
     * @param typed what its call or its main should give, beside what its {@code //CALL} lines say
     */
    public static ModelExercise ofExpectations(Compilation program, Optional<String> typed, RunOptions options)
            throws IOException {
        List<Expectation> all = new ArrayList<>();
        Optional<String> call = program.call();
        Optional<Expectation> ofTheCall = Optional.empty();
        for (SourceFile source : program.sources()) {
            List<MethodDeclaration> methods = new JavaSource(source).methods();
            all.addAll(Expectation.allIn(source, methods));
            ofTheCall = ofTheCall.or(() ->
                    typed.flatMap(value -> call.flatMap(text -> Expectation.ofCall(text, value, source, methods))));
        }
        if (typed.isPresent() && call.isPresent()) {
            Expectation added = ofTheCall.orElseThrow(
                    () -> new UserError("An expected value needs a plain call of one method, such as sum(3)."));
            all.removeIf(
                    each -> each.method().equals(added.method()) && each.call().equals(added.call()));
            all.add(added);
        }
        try (WarmJvm jvm = new WarmJvm(options)) {
            ExpectedModel expected = new ExpectedModel(ProgramFiles.of(program.sources()), options, jvm);
            Model model = typed.isPresent() && call.isEmpty()
                    ? expected.ofOutput(typed.get(), options.input().orElse(""))
                    : expected.of(all);
            return new ModelExercise(
                    model, Slips.REFUSED, Submission.ofSources(program.sources()), Optional.of(Decisions.REJECT_ALL));
        }
    }

    /** The same exercise, which also searches for a fix of each wrong answer, and gives hints. That takes longer. */
    public ModelExercise withHints(Decisions decisions) {
        return new ModelExercise(model, slips, solution, Optional.of(decisions));
    }

    public ModelExercise withoutHints() {
        return new ModelExercise(model, slips, solution, Optional.empty());
    }

    /** The file for students, under this name. {@code task} replaces the words of the model's comments. It is slow. */
    public static Starter starterOf(Submission solution, RunOptions options, String fileName, Optional<String> task) {
        Model model = new ModelExercise(solution, options, Slips.REFUSED).model;
        return ReadErrors.explained(() -> new StarterMaker(model, fileName, task).make());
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
            List<Attempt> attempts = model.parts().stream()
                    .map(part -> new Attempt(part, answer, jvm, options))
                    .toList();
            List<Evidence> parts = new ArrayList<>();
            for (Attempt attempt : attempts) {
                parts.add(attempt.run());
            }
            if (fixesUnder.isPresent()) {
                new MistakeFinder(new MistakeFinder.Marked(answer, model, attempts, jvm, options), fixesUnder.get())
                        .explainAll();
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
