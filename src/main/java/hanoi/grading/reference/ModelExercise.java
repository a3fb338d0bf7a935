package hanoi.grading.reference;

import hanoi.grading.EncodingDoubt;
import hanoi.grading.Exercise;
import hanoi.grading.Grade;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.source.call.Signature;
import hanoi.subject.DetailLevel;
import hanoi.subject.ProgramRunner;
import hanoi.subject.RunOptions;
import hanoi.subject.WarmJvm;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** An exercise that is given by the teacher's model solution. A student's method must do what the model does, in every case. */
public final class ModelExercise implements Exercise {
    private final Model model;
    private final Submission solution;
    /** A JVM is used again for the next student. Each case has its own class loader, so no state is shared. */
    private final Queue<WarmJvm> idle = new ConcurrentLinkedQueue<>();

    private volatile boolean isClosed;

    /** It is slow. Throws a {@link UserError} if the model fails one of its own cases. */
    public ModelExercise(Submission solution, RunOptions options) {
        this.solution = solution;
        model = ReadErrors.named("The model solution " + solution.name(), () -> {
            try (WarmJvm jvm = new WarmJvm()) {
                return new ModelReader(solution, options, jvm).read();
            }
        });
    }

    @Override
    public String name() {
        return model.spec().method().map(Signature::name).orElse(model.source().name());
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
        WarmJvm kept = options.trusted() ? null : idle.poll();
        WarmJvm jvm = kept == null ? new WarmJvm() : kept;
        try {
            ProgramRunner runner = compile(jvm, submission, all, options);
            used.addAll(
                    runner.filesUsed().stream().filter(SubmittedFile::isJava).toList());
            Report report = new Attempt(model, runner)
                    .report(
                            submission.name(),
                            () -> jvm.compileCases(submission, used, options, model.toCompile(), DetailLevel.LINES));
            // The expected values come from the model's text, which may be misread too.
            List<SubmittedFile> read = new ArrayList<>(used);
            if (report.grade() == Grade.WRONG) {
                solution.files(options.encoding()).stream()
                        .filter(SubmittedFile::isJava)
                        .forEach(read::add);
            }
            return EncodingDoubt.addTo(report, read, options.encoding());
        } finally {
            // A trusted program could leave anything behind.
            if (options.trusted() || isClosed) {
                jvm.close();
            } else {
                idle.add(jvm);
            }
        }
    }

    /** Another lab in the same folder need not compile, as long as one file is an answer by itself. */
    private ProgramRunner compile(WarmJvm jvm, Submission submission, List<SubmittedFile> all, RunOptions options)
            throws IOException {
        ProgramRunner whole = jvm.compileCases(submission, all, options, model.toCompile(), DetailLevel.CALLS);
        List<SubmittedFile> sources = all.stream().filter(SubmittedFile::isJava).toList();
        if (whole.obstacleToCases().isEmpty()
                || sources.size() == 1
                || model.spec().method().isEmpty()) {
            return whole;
        }
        String name = model.spec().method().orElseThrow().name();
        for (SubmittedFile file : sources) {
            if (file.readSmall(options.encoding()).text().contains(name)) {
                ProgramRunner alone =
                        jvm.compileCases(submission, List.of(file), options, model.toCompile(), DetailLevel.CALLS);
                if (alone.obstacleToCases().isEmpty()
                        && alone.methodOfCases().orElseThrow().name().equals(name)) {
                    return alone;
                }
            }
        }
        return whole;
    }

    @Override
    public void close() {
        isClosed = true;
        for (WarmJvm each = idle.poll(); each != null; each = idle.poll()) {
            each.close();
        }
    }
}
