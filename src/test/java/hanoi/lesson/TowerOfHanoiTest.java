package hanoi.lesson;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.trace;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Solver;
import hanoi.trace.Trace;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TowerOfHanoiTest {
    private static final Path FILE = Path.of("src/main/java/hanoi/lesson/TowerOfHanoi.java");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void printsTheSolversMovesAndWhatTheWindowShows(int disks) {
        List<String> moves = new ArrayList<>();
        new Solver(move -> moves.add(
                        Lesson.moveLine(move.disk().size(), PegNames.ABC.of(move.from()), PegNames.ABC.of(move.to()))))
                .hanoi(disks, Peg.LEFT, Peg.RIGHT, Peg.MIDDLE);
        // A terminal would echo the count and the Enter key.
        List<String> printed = outputFor(disks + "\n")
                .replace(Lesson.PROMPT, Lesson.PROMPT + disks + "\n")
                .lines()
                .toList();
        assertThat(printed.subList(1, printed.size() - 2)).isEqualTo(moves);

        Trace trace = trace(disks);
        assertThat(IntStream.rangeClosed(1, trace.stepAt(trace.steps()).lines().intValue())
                        .mapToObj(line -> trace.line(big(line)).text()))
                .isEqualTo(printed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "11", "-1", "three", "2.5", "99999999999", ""})
    void refusesAnythingButOneToTen(String typed) {
        assertThat(outputFor(typed).lines()).containsExactly(Lesson.PROMPT + Lesson.INVALID);
    }

    @Test
    void theSourceOnShowIsTheFileItself() throws IOException {
        assertThat(Lesson.source())
                .isEqualToNormalizingNewlines(Files.readString(FILE))
                .doesNotContain("Math.pow");
    }

    @Test
    void everyVariableOfTheFileIsDescribed() throws IOException {
        List<String> declared = new ArrayList<>();
        var compiler = ToolProvider.getSystemJavaCompiler();
        try (var files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task =
                    (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects(FILE));
            new TreeScanner<Void, String>() {
                @Override
                public Void visitMethod(MethodTree method, String outer) {
                    return super.visitMethod(method, method.getName().toString().replace("<init>", "TowerOfHanoi"));
                }

                @Override
                public Void visitVariable(VariableTree variable, String method) {
                    declared.add(method + " " + variable.getType() + " " + variable.getName());
                    return null;
                }
            }.scan(task.parse(), "");
        }
        assertThat(Lesson.variables().stream().map(row -> row.method() + " " + row.type() + " " + row.name()))
                .containsExactlyInAnyOrderElementsOf(declared);
    }

    private static String outputFor(String input) {
        InputStream in = System.in;
        PrintStream out = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try {
            System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
            System.setOut(new PrintStream(printed, true, UTF_8));
            TowerOfHanoi.main(new String[0]);
        } finally {
            System.setIn(in);
            System.setOut(out);
        }
        return printed.toString(UTF_8);
    }
}
