package hanoi.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.grading.Exercise;
import hanoi.grading.Grade;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.grading.reference.ModelExercise;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawnExerciseTest {
    private static final String MODEL = """
            //CALL 1, 0.1, 0.9
            //CALL 3, 0.1, 0.9
            void comb(int n, double a, double b) {
                if (n == 0) return;
                double m = (a + b) / 2;
                StdDraw.line(m, 0.1, m, 0.1 + n * 0.2);
                comb(n - 1, a, m);
                comb(n - 1, m, b);
            }
            """;
    private static final Exercise EXERCISE = new ModelExercise(
            Submission.of(SubmittedFile.ofText("Model.java", MODEL)), RunOptions.DEFAULT, ModelExercise.Slips.MENDED);

    private static Report mark(String drawing, String after) {
        String answer = "void comb(int n, double a, double b) {\nif (n == 0) return;\ndouble m = (a + b) / 2;\n"
                + drawing + "\ncomb(n - 1, m, b);\ncomb(n - 1, a, m);\n" + after + "\n}\n";
        return Marker.check(EXERCISE, Submission.of(SubmittedFile.ofText("Student.java", answer)), RunOptions.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '' | StdDraw.line(m, 0.1 + n * 0.2, m, 0.1); | CORRECT
            StdDraw.line(m + 0.002, 0.1, m, 0.102 + n * 0.2); | '' | CORRECT
            StdDraw.line(m, 0.1, m, 0.2); | StdDraw.line(m, 0.2, m, 0.1 + n * 0.2); | CORRECT
            StdDraw.line(m, 0.1, m, 0.13 + n * 0.2); | '' | WRONG
            StdDraw.setPenColor(StdDraw.RED); | StdDraw.line(m, 0.1, m, 0.1 + n * 0.2); | WRONG
            StdDraw.line(m, 0.1, m, 0.1 + n * 0.2); | StdDraw.circle(0.5, 0.9, 0.01); | WRONG
            '' | '' | WRONG
            """)
    void onlyThePictureCounts(String before, String after, Grade grade) {
        assertThat(mark(before, after).grade()).isEqualTo(grade);
    }

    @Test
    void whatIsMissingIsMarkedAndTheRestIsNot() {
        PictureDifference difference = mark("StdDraw.line(m, 0.1, m, 0.2);", "")
                .cases()
                .get(0)
                .pictures()
                .orElseThrow()
                .difference();

        assertThat(difference.marked().getRGB(257, 380))
                .isNotEqualTo(difference.own().getRGB(257, 380));
        assertThat(difference.marked().getRGB(257, 440))
                .isEqualTo(difference.own().getRGB(257, 440));
    }

    private static Grade gradeOf(String model, String answer) {
        ModelExercise exercise = new ModelExercise(
                Submission.of(SubmittedFile.ofText("Model.java", model)),
                RunOptions.DEFAULT,
                ModelExercise.Slips.MENDED);
        return Marker.check(
                        exercise.withoutHints(),
                        Submission.of(SubmittedFile.ofText("Student.java", answer)),
                        RunOptions.DEFAULT)
                .grade();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.5, n * 0.2, "" + n | CORRECT
            0.502, n * 0.2, "" + n | CORRECT
            0.5, n * 0.2, "8" | WRONG
            0.5, n * 0.2, "" + (n == 3 ? 5 : n) | WRONG
            """)
    void aTextMustHaveTheSameLetters(String arguments, Grade grade) {
        String method = "void f(int n) { if (n == 0) return; StdDraw.text(%s); f(n - 1); }";

        assertThat(gradeOf("//CALL 3\n" + method.formatted("0.5, n * 0.2, \"\" + n"), method.formatted(arguments)))
                .isEqualTo(grade);
    }

    @Test
    void aMissingLevelIsWrongEvenIfItIsFinerThanTheTolerance() {
        String model = """
                //CALL 7, 0.5, 0.5, 0.25
                void h(int n, double x, double y, double s) {
                    if (n == 0) return;
                    StdDraw.line(x - s, y, x + s, y);
                    for (int i = -1; i < 2; i += 2) {
                        StdDraw.line(x + i * s, y - s, x + i * s, y + s);
                        h(n - 1, x + i * s, y - s, s / 2);
                        h(n - 1, x + i * s, y + s, s / 2);
                    }
                }
                """;

        assertThat(gradeOf(model, model.replace("n == 0", "n == 1"))).isEqualTo(Grade.WRONG);
        assertThat(gradeOf(model, model.replace("StdDraw.line(x - s", "if (n > 1) StdDraw.line(x - s")))
                .isEqualTo(Grade.UNDECIDED);
    }

    @Test
    void roundingThatAddsUpInADeepTreeIsLeftToTheTeacher() {
        String model = """
                //CALL new DrawingPanel(600, 500).getGraphics(), 9, 300, 480, -90
                void tree(Graphics g, int n, int x, int y, double a) {
                    if (n == 0) return;
                    int x2 = x + (int) Math.round(Math.cos(Math.toRadians(a)) * n * 9.7);
                    int y2 = y + (int) Math.round(Math.sin(Math.toRadians(a)) * n * 9.7);
                    g.drawLine(x, y, x2, y2);
                    tree(g, n - 1, x2, y2, a - 20);
                    tree(g, n - 1, x2, y2, a + 20);
                }
                """;

        assertThat(gradeOf(model, model.replace("Math.round", ""))).isEqualTo(Grade.UNDECIDED);
        assertThat(gradeOf(model, model.replace("a + 20", "a + 25"))).isEqualTo(Grade.WRONG);
    }
}
