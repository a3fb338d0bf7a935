package hanoi.fix;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.grading.Exercise;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.grading.reference.ModelExercise;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An answer with one bug, from a file in src/test/resources/bugs. {@code lines} are those that may be named. */
public record OneBug(String name, String model, String source, List<Integer> lines) {
    public static List<OneBug> allIn(String file) throws IOException {
        List<OneBug> all = new ArrayList<>();
        for (String block : Fixtures.blocksOf(Path.of("src/test/resources/bugs", file + ".txt"))
                .toList()) {
            String[] parts = block.split("(?m)^--- ", -1);
            String[] titleAndModel = parts[0].split("\n", 2);
            for (int i = 1; i < parts.length; i++) {
                String[] answer = parts[i].split("[ \n]", 3);
                all.add(new OneBug(
                        titleAndModel[0] + "/" + answer[0],
                        titleAndModel[1],
                        answer[2],
                        Stream.of(answer[1].split("\\|", -1))
                                .map(Integer::valueOf)
                                .toList()));
            }
        }
        return all;
    }

    public ModelExercise exercise() {
        return new ModelExercise(
                Submission.of(SubmittedFile.ofText("Model.java", model)),
                RunOptions.DEFAULT,
                ModelExercise.Slips.MENDED);
    }

    public static Report check(Exercise exercise, String source) {
        return Marker.check(exercise, Submission.of(SubmittedFile.ofText("Student.java", source)), RunOptions.DEFAULT);
    }

    /** Applies the lines as a script would apply those of the JSON. */
    public String with(Fix fix) {
        List<String> text = new ArrayList<>(source.lines().toList());
        for (Fix.Line line : fix.lines()) {
            assertThat(text.set(line.place().number() - 1, line.after())).isEqualTo(line.before());
        }
        return String.join("\n", text);
    }

    @Override
    public String toString() {
        return name;
    }
}
