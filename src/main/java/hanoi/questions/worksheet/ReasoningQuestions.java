package hanoi.questions.worksheet;

import com.github.javaparser.ast.expr.MethodCallExpr;
import hanoi.explain.Explanation;
import hanoi.explain.Level;
import hanoi.questions.Question;
import hanoi.questions.worksheet.ExamQuestion.Topic;
import hanoi.source.syntax.CodeWords;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.Call;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The questions that are answered by thinking about the method, and not by tracing it. */
record ReasoningQuestions(ExamRun run, SheetListings listings) {
    private static final int MAX_TASKS = 4;
    private static final int MAX_LENGTH = 40;

    Optional<Question> baseCase() {
        if (!run.hasInnerCalls() || !Explanation.fits(run.trace())) {
            return Optional.empty();
        }
        Explanation whole = new Explanation(run.run(), Explanation.QUICK);
        SourceFile file = run.root().method().file();
        SortedMap<Integer, String> tests = new TreeMap<>(whole.testsThatStoppedNoCall());
        tests.keySet()
                .removeIf(line -> !whole.baseTests
                        .get(0)
                        .first()
                        .method()
                        .equals(run.root().method()));
        whole.baseTests.stream()
                .filter(test -> test.first().method().equals(run.root().method()))
                .forEach(test ->
                        tests.put(test.line(), test.test() + (test.outcome().equals("true") ? "" : " is false")));
        List<String> calls = run.declaration().stream()
                .flatMap(method ->
                        method
                                .findAll(
                                        MethodCallExpr.class,
                                        call -> call.getName().equals(method.getName()))
                                .stream())
                .map(call -> "Recursive case: " + CodeWords.code(call) + ", at line " + JavaSource.lineOf(call))
                .toList();
        if (tests.isEmpty() || calls.isEmpty()) {
            return Optional.empty();
        }
        List<String> key = Stream.concat(
                        tests.entrySet().stream()
                                .map(test -> "Base case: when " + test.getValue() + ", at line " + test.getKey()),
                        calls.stream())
                .map(line -> listings.renumbered(line, file))
                .toList();
        return Optional.of(new Question(
                        "State the condition for " + (tests.size() == 1 ? "the" : "one") + " base case of "
                                + run.root().method().name() + ", and identify " + (calls.size() == 1 ? "the" : "one")
                                + " recursive case. Give the line of each.",
                        2,
                        new Question.Lines(key, 2))
                .marked("1 for a base case's condition, and 1 for a recursive call. Each needs its line."));
    }

    Optional<ExamQuestion> oneLevel() {
        if (!run.hasInnerCalls() || !run.root().finished() || !Explanation.fits(run.trace())) {
            return Optional.empty();
        }
        Level level = Level.of(run.run(), run.root());
        // With only base cases under it, there is nothing to trust.
        if (level.tasks().size() > MAX_TASKS || level.innerCalls().stream().allMatch(Call::isBaseCase)) {
            return Optional.empty();
        }
        return run.root().result() == null ? jobsOf(level) : resultOf(level);
    }

    private Optional<ExamQuestion> resultOf(Level level) {
        List<Call> inner = level.innerCalls();
        boolean hasOnlyResults = level.tasks().stream()
                .allMatch(task -> task.inner().isPresent() && task.changes().isEmpty());
        boolean passesOn = inner.stream()
                .anyMatch(call -> Objects.equals(call.result(), run.root().result()));
        if (!hasOnlyResults
                || passesOn
                || Stream.concat(inner.stream(), Stream.of(run.root()))
                        .anyMatch(call -> !String.valueOf(call.result()).matches("[^{…?]{0," + MAX_LENGTH + "}"))) {
            return Optional.empty();
        }
        String given = inner.stream()
                .map(call -> run.inJava(call) + " returns " + Call.visible(String.valueOf(call.result())))
                .distinct()
                .collect(Collectors.joining(", and "));
        Question question = run.ask(
                        "You are given that " + given
                                + ". Without tracing any further, work out the value that %s returns. Show your working.",
                        2,
                        new Question.Lines(List.of(level.working()), 2))
                .marked("1 for putting the given values into the method, and 1 for the result.");
        return Optional.of(ExamQuestion.ofRoot(question, run, Topic.RESULT)
                .telling(Topic.RESULT, inner, run)
                .telling(Topic.CALLS, List.of(run.root()), run));
    }

    /** For a tower or a sort, whose calls each have a job that can be said in a line. */
    private Optional<ExamQuestion> jobsOf(Level level) {
        boolean hasJobs = run.run().game().isPresent()
                ? run.run().stepOfRefusal().isEmpty()
                : level.tasks().stream().allMatch(task -> task.changes().size() == 1);
        if (!hasJobs || (run.run().game().isEmpty() && run.task().isEmpty())) {
            return Optional.empty();
        }
        List<String> jobs = level.tasks().stream().map(Level.Task::inFull).toList();
        String task =
                run.task().isEmpty() ? "" : "The task of " + run.root().method().name() + " is: " + run.task() + " ";
        Question question = run.ask(
                        task
                                + "Assume that every call made by %s does its job. State, in order, what each of those calls achieves, and what is done between or after them.",
                        jobs.size(),
                        new Question.Lines(jobs, jobs.size() + 1))
                .marked("1 for each line, in this order. Any words that mean the same will do.");
        return Optional.of(new ExamQuestion(
                question,
                Set.of(),
                ExamQuestion.ofRoot(question, run, Topic.CALLS).asks()));
    }
}
