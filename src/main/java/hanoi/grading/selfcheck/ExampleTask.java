package hanoi.grading.selfcheck;

import hanoi.exercise.TaskFile;
import hanoi.grading.Report;
import hanoi.grading.reference.ModelExercise;
import hanoi.grading.reference.Starter;
import hanoi.source.Lexemes;
import hanoi.source.call.OtherCalls;
import hanoi.source.syntax.CallLines;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The examples as task files: to write, or with a bug to mend. Each takes a few runs to make, so keep it off the event thread. */
public final class ExampleTask {
    private static final String MEND = "This method has a bug. Mend it. ";
    private static final int NEW_CASES = 3;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(1);

    /** Slips that students make, as a pattern and what takes its place. */
    private static final List<List<String>> SLIPS = List.of(
            List.of("return 1;", "return 0;"),
            List.of("return 0;", "return 1;"),
            List.of("return true;", "return false;"),
            List.of("from, via, to\\)", "from, to, via)"),
            List.of(" - 1(?=[,)])", " - 2"),
            List.of(" \\+ 1(?=[,)])", " + 2"),
            List.of("\\(1\\)", "(2)"),
            List.of(" == 0", " == 1"),
            List.of(" <= ", " < "),
            List.of(" > ", " >= "),
            List.of(" < ", " <= "),
            List.of(" \\* ", " + "),
            List.of(" % ", " / "),
            List.of("\\.left\\)", ".right)"),
            List.of(" \\+ ", " - "),
            List.of("\\(-(?=\\d)", "("));

    private ExampleTask() {}

    /** Each {@code round} has a few more cases than the example, on new numbers. */
    public static String toWrite(Example example, int round) {
        return starterOf(example, example.statement(), round).text();
    }

    /** A bug is planted, unless the example has its own. Each {@code round} has another, as far as there are any. */
    public static String toMend(Example example, int round) {
        String solved = starterOf(example, MEND + example.statement(), 0).solved();
        if (example.group() == Example.Group.BUGS) {
            return TaskFile.withTaskOf(
                    solved, CallLines.withoutThoseAtTheEnd(example.source().text()));
        }
        List<String> bugs = SLIPS.stream()
                .flatMap(slip -> Pattern.compile(slip.get(0))
                        .matcher(Lexemes.blanked(solved))
                        .results()
                        .filter(place -> place.start() > solved.indexOf(TaskFile.TASK))
                        .limit(1)
                        .map(place -> solved.substring(0, place.start()) + slip.get(1) + solved.substring(place.end())))
                .filter(text -> failsACase(example.source().name(), text))
                .limit(round + 1L)
                .toList();
        return bugs.get(round % bugs.size());
    }

    private static boolean failsACase(String name, String text) {
        return SelfCheck.ofCases(Submission.of(SubmittedFile.ofText(name, text)), RunOptions.DEFAULT.within(TIME_LIMIT))
                .flatMap(Report::firstFailure)
                .isPresent();
    }

    private static Starter starterOf(Example example, String task, int round) {
        SourceFile source = example.modelSource();
        List<String> more = new ArrayList<>(callsTooLargeForASlowAnswer(example));
        List<String> others = CallLines.in(source).stream()
                .limit(1)
                .flatMap(call -> OtherCalls.like(call, NEW_CASES * (round + 1)).stream())
                .toList();
        others.subList(Math.max(0, others.size() - NEW_CASES), others.size())
                .forEach(call -> more.add(call.replaceAll("^\\w+\\(|\\)$", "")));

        try {
            return starterWith(source, more, task);
        } catch (UserError outsideTheTask) {
            return starterWith(source, callsTooLargeForASlowAnswer(example), task);
        }
    }

    /** A task file cannot count an answer's work, as a model can. */
    private static List<String> callsTooLargeForASlowAnswer(Example example) {
        return switch (example) {
            case FIBONACCI_MEMOISED -> List.of("60");
            case POWER_BY_HALVING -> List.of("1, 1000000");
            default -> List.of();
        };
    }

    private static Starter starterWith(SourceFile model, List<String> arguments, String task) {
        String lines = arguments.stream().map(each -> "//CALL " + each + "\n").collect(Collectors.joining());
        int after = model.text().indexOf('\n', Math.max(0, model.text().lastIndexOf("//CALL"))) + 1;
        Submission solution = Submission.of(SubmittedFile.ofText(
                model.name(),
                new StringBuilder(model.text()).insert(after, lines).toString()));
        return ModelExercise.starterOf(solution, RunOptions.DEFAULT, model.name(), Optional.of(task));
    }

    /** The file that a teacher hands out. */
    public static Starter toHandOut(Example example, String fileName) {
        return ModelExercise.starterOf(example.model(), RunOptions.DEFAULT, fileName, Optional.of(example.statement()));
    }

    /** The examples that a task file's words are about, whatever the file is now called. */
    public static List<Example> of(String text) {
        String words = TaskFile.wordsOf(text).replace(MEND, "");
        return Stream.of(Example.values())
                .filter(example -> words.startsWith(example.statement()))
                .toList();
    }

    public static boolean isToMend(String text) {
        return TaskFile.wordsOf(text).startsWith(MEND);
    }
}
