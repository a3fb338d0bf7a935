package hanoi.grading.reference;

import hanoi.grading.EncodingDoubt;
import hanoi.grading.Exercise;
import hanoi.grading.Grade;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.recorder.launch.Recorder;
import hanoi.source.call.Signature;
import hanoi.subject.CaseRunner;
import hanoi.subject.RunOptions;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** An exercise that is given by the teacher's model solution. A student's method must do what the model does, in every case. */
public final class ModelExercise implements Exercise {
    private final Model model;
    private final Submission solution;
    /** A JVM is used again for the next student. Each case has its own class loader, so no state is shared. */
    private final Queue<Recorder> idle = new ConcurrentLinkedQueue<>();

    private volatile boolean isClosed;

    /** It is slow. Throws a {@link UserError} if the model fails one of its own cases. */
    public ModelExercise(Submission solution, RunOptions options) {
        this.solution = solution;
        model = ReadErrors.named("The model solution " + solution.name(), () -> {
            try (Recorder recorder = new Recorder(Optional.empty())) {
                return Model.of(solution, options, recorder);
            }
        });
    }

    @Override
    public String name() {
        return model.file().method().map(Signature::name).orElse(model.source().name());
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
        CaseRunner runner = compile(all, options);
        used.addAll(runner.filesUsed().stream().filter(SubmittedFile::isJava).toList());
        Recorder kept = options.trusted() ? null : idle.poll();
        Recorder recorder = kept == null ? new Recorder(Optional.empty()) : kept;
        try {
            Report report = new Attempt(model, runner)
                    .report(
                            submission.name(),
                            recorder,
                            () -> new CaseRunner(used, options, model.file().method(), model.calls(), true));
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
                recorder.close();
            } else {
                idle.add(recorder);
            }
        }
    }

    /** Another lab in the same folder need not compile, as long as one file is an answer by itself. */
    private CaseRunner compile(List<SubmittedFile> all, RunOptions options) throws IOException {
        CaseRunner whole = new CaseRunner(all, options, model.file().method(), model.calls(), false);
        List<SubmittedFile> sources = all.stream().filter(SubmittedFile::isJava).toList();
        if (whole.obstacle().isEmpty()
                || sources.size() == 1
                || model.file().method().isEmpty()) {
            return whole;
        }
        String name = model.file().method().orElseThrow().name();
        for (SubmittedFile file : sources) {
            if (file.readSmall(options.encoding()).text().contains(name)) {
                CaseRunner alone =
                        new CaseRunner(List.of(file), options, model.file().method(), model.calls(), false);
                if (alone.obstacle().isEmpty()
                        && alone.method().orElseThrow().name().equals(name)) {
                    return alone;
                }
            }
        }
        return whole;
    }

    @Override
    public void close() {
        isClosed = true;
        for (Recorder each = idle.poll(); each != null; each = idle.poll()) {
            each.close();
        }
    }
}
