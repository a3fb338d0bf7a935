package hanoi;

import hanoi.moves.recorded.RecordedRun;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.trace.Detail;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Programs that are compiled and recorded once, and then shared by every test that needs them. */
public final class Recordings {
    private static final Map<Object, Subject.Submitted> OPENED = new ConcurrentHashMap<>();

    private Recordings() {}

    public static Detail detailOf(Subject subject) {
        return subject.run().trace().detail().orElseThrow();
    }

    public static Subject.Submitted of(Example example) {
        return OPENED.computeIfAbsent(example, key -> Subject.open(example.submission(), RunOptions.DEFAULT));
    }

    public static Subject.Submitted of(Path sample) {
        return OPENED.computeIfAbsent(sample, key -> Subject.open(Submission.of(sample), RunOptions.DEFAULT));
    }

    public static Subject.Submitted of(String source) {
        return OPENED.computeIfAbsent(
                source,
                key -> Subject.open(Submission.of(SubmittedFile.ofText("Student.java", source)), RunOptions.DEFAULT));
    }

    public static RecordedRun runOf(String source) {
        return ((ProgramSubject) of(source)).recorded().orElseThrow();
    }
}
