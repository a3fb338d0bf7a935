package hanoi.questions.worksheet;

import static java.math.BigInteger.ONE;

import hanoi.questions.Question;
import hanoi.questions.Scheme;
import hanoi.table.Column;
import hanoi.table.DryRun;
import hanoi.table.Now;
import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The questions that are tables. Each starts where its call starts, and leaves whole columns to fill in. */
record TraceQuestions(ExamRun run, SheetListings listings, int maxRows) {
    private static final int MIN_ROWS = 3;
    /** A few more rows are better than a table that stops just before its end. */
    private static final int EXTRA_ROWS = 3;

    private static final int ROWS_OF_A_BROKEN_RUN = 7;
    private static final int MAX_VALUE_LENGTH = 16;
    private static final int MAX_OUTPUT_LENGTH = 50;
    private static final int MAX_VARIABLES = 7;
    private static final int MAX_LINES_SEARCHED = 400;
    private static final int MAX_ARRAY_ROWS = 8;

    Optional<ExamQuestion> byStep() {
        if (run.root().isMain()) {
            return Optional.empty();
        }
        DryRun dryRun = run.scheme() == Scheme.TWO ? DryRun.byStep(run.trace()) : DryRun.Kind.STEP.of(run.trace());
        List<Step> steps = run.steps(maxRows + EXTRA_ROWS + 1);
        List<List<String>> rows = new ArrayList<>();
        for (Step step : firstOf(steps)) {
            List<String> cells = dryRun.row(step.number(), Now.at(run.trace(), step.number()));
            rows.add(withoutBookkeeping(List.of(String.valueOf(rows.size() + 1), cells.get(1)), cells, dryRun));
        }
        List<Column> columns = withoutBookkeeping(dryRun.columns().subList(0, 2), dryRun.columns(), dryRun);
        String text = "Complete " + (rows.size() == steps.size() ? "the" : "the first " + rows.size() + " steps of the")
                + " dry run of %s. A return row shows the call that returns. "
                + run.scheme().words("The first row is done for you.", "The first row has been completed for you.");
        return grid(columns, rows, 2, true)
                .map(grid -> asked(text, 6, grid, steps.get(rows.size() - 1).number()));
    }

    Optional<ExamQuestion> byCall() {
        if (!run.endsWithin(4 * maxRows)) {
            return Optional.empty();
        }
        DryRun dryRun = run.scheme() == Scheme.TWO ? DryRun.byCall(run.trace()) : DryRun.Kind.CALL.of(run.trace());
        Now end = Now.at(run.trace(), run.trace().steps());
        List<Call> calls = run.calls(4 * maxRows);
        List<List<String>> rows = firstOf(calls).stream()
                .map(call ->
                        withoutBookkeeping(List.of(call.number().toString()), dryRun.row(call.number(), end), dryRun))
                .toList();
        String text = "Complete the table for %s and "
                + (rows.size() == calls.size() ? "all the" : "the first " + (rows.size() - 1))
                + " calls under it, in the order they start. Give each call's arguments as it was called, and the rest as it returns.";
        return grid(withoutBookkeeping(dryRun.columns().subList(0, 1), dryRun.columns(), dryRun), rows, 1, false)
                .map(grid -> asked(text, 5, grid, run.root().lastStep()));
    }

    /** The {@code given} cells, followed by the cells of {@code all} that come after the call, caller and depth columns. */
    private static <T> List<T> withoutBookkeeping(List<T> given, List<T> all, DryRun dryRun) {
        return Stream.concat(given.stream(), all.stream().skip(dryRun.callColumn() + 3L))
                .toList();
    }

    Optional<ExamQuestion> byLine() {
        Detail detail = run.trace().detail().orElse(null);
        if (detail == null) {
            return Optional.empty();
        }
        List<Moment> lines = linesOfRoot(detail);
        List<String> variables = lines.stream()
                .limit(maxRows + EXTRA_ROWS)
                .flatMap(line -> detail.variableNames().stream()
                        .filter(name -> !valueOf(name, line).isEmpty()))
                .distinct()
                .limit(MAX_VARIABLES)
                .toList();
        List<List<String>> all = new ArrayList<>();
        // The step that each row leads up to.
        List<BigInteger> steps = new ArrayList<>();
        for (Moment line : lines) {
            List<String> row = new ArrayList<>(
                    variables.stream().map(name -> valueOf(name, line)).toList());
            row.add(run.scheme() == Scheme.TWO ? "" : cellsSetBy(line));
            row.add(valuesOf(line, Note.Kind.TEST));
            row.add(valuesOf(line, Note.Kind.RETURN));
            row.add(String.join("; ", line.printed().lines().toList()));
            if (row.stream().anyMatch(cell -> !cell.isEmpty())) {
                row.add(
                        0,
                        String.valueOf(listings.numberOf(
                                line.running().file(), line.running().line())));
                all.add(row);
                steps.add(line.position().step().add(ONE));
            }
        }
        List<List<String>> rows = firstOf(all);
        List<Column> columns = Stream.of(List.of("line"), variables, List.of("sets", "test", "returns", "output"))
                .flatMap(List::stream)
                .map(Column::text)
                .toList();
        String text = "Complete " + (rows.size() == all.size() ? "the" : "the start of the")
                + " trace table of %s. Write a value only where the line sets it, and true or false for a test. A call's first row has its arguments.";
        return grid(columns, rows, 1, !run.root().isMain())
                .map(grid -> asked(text, 6, grid, steps.get(rows.size() - 1)));
    }

    /** The lines that run during the root call, without those that do nothing, such as a closing brace. */
    private List<Moment> linesOfRoot(Detail detail) {
        Call root = run.root();
        BigInteger row = root.isMain() ? ONE : detail.rowsUpTo(Position.of(root.firstStep()));
        BigInteger last = root.isMain() ? detail.rows() : detail.rowsUpTo(Position.of(root.lastStep()));
        List<Moment> lines = new ArrayList<>();
        for (int left = MAX_LINES_SEARCHED;
                left > 0 && row.signum() > 0 && row.compareTo(last) <= 0;
                left--, row = row.add(ONE)) {
            Moment line = detail.row(row);
            boolean showsTheResult = run.resultLines() > 0 && line.running().depth() == 0;
            if (line.kind() != Moment.Kind.BROKEN_LINE
                    && !showsTheResult
                    && (line.kind() == Moment.Kind.START
                            || !line.notes().isEmpty()
                            || !line.printed().isEmpty())) {
                lines.add(line);
            }
        }
        return lines;
    }

    private static String valueOf(String variable, Moment line) {
        return line.changes().get(variable) instanceof Value.Plain plain && plain.kind() != Value.Kind.OTHER
                ? ValueText.label(plain, line)
                : "";
    }

    /** Such as {@code a[1] = 4}. A cell has no column of its own. */
    private static String cellsSetBy(Moment line) {
        return line.notes().stream()
                .filter(note ->
                        note.kind() == Note.Kind.ASSIGNMENT && note.subject().contains("["))
                .map(Note::brief)
                .collect(Collectors.joining("; "));
    }

    private static String valuesOf(Moment line, Note.Kind kind) {
        return line.notes().stream()
                .filter(note -> note.kind() == kind)
                .map(Note::value)
                .collect(Collectors.joining("; "));
    }

    /** For a call that changes an array or a list which it can reach. */
    Optional<ExamQuestion> arrayAfterEachCall() {
        Detail detail = run.trace().detail().orElse(null);
        if (detail == null
                || !run.endsWithin(MAX_LINES_SEARCHED)
                || detail.at(Position.of(run.root().lastStep())).isEmpty()) {
            return Optional.empty();
        }
        Moment start = detail.at(Position.of(run.root().firstStep())).orElseThrow();
        return Stream.of(start.running().variables(), new TreeMap<>(start.fields()))
                .flatMap(variables -> variables.entrySet().stream())
                .flatMap(variable -> afterEachCall(variable.getKey(), variable.getValue(), detail)
                        .or(() -> atTheEnd(variable.getKey(), variable.getValue(), detail))
                        .stream())
                .findFirst();
    }

    /** For a grid, and for an array that has all its changes before any call returns. */
    private Optional<ExamQuestion> atTheEnd(String name, Value array, Detail detail) {
        String before = ValueText.full(
                array, detail.at(Position.of(run.root().firstStep())).orElseThrow(), ValueText.CELL_LENGTH);
        String after = ValueText.full(
                array, detail.at(Position.of(run.root().lastStep())).orElseThrow(), ValueText.CELL_LENGTH);
        if (run.scheme() == Scheme.TWO
                || before.equals(after)
                || !run.endsWithin(4 * maxRows)
                || !(before + after).matches("\\[[^{…]*")) {
            return Optional.empty();
        }
        List<String> rows = List.of(after.replaceAll("^\\[(\\[.*])]$", "$1").split("(?<=]), ", -1));
        return Optional.of(ExamQuestion.of(
                run.ask(
                        "When %s starts, " + name + " is " + before + ". State the contents of " + name
                                + " after it returns.",
                        2,
                        new Question.Lines(rows, rows.size())),
                run));
    }

    private Optional<ExamQuestion> afterEachCall(String name, Value array, Detail detail) {
        Function<BigInteger, String> textAt =
                step -> ValueText.full(array, detail.at(Position.of(step)).orElseThrow(), ValueText.CELL_LENGTH);
        List<Call> calls = run.calls(MAX_LINES_SEARCHED).stream()
                .filter(call -> call.innerCalls().signum() > 0
                        || !textAt.apply(call.firstStep()).equals(textAt.apply(call.lastStep())))
                .sorted(Comparator.comparing(Call::lastStep))
                .limit(MAX_ARRAY_ROWS)
                .toList();
        List<String> after =
                calls.stream().map(call -> textAt.apply(call.lastStep())).toList();
        if (after.stream().distinct().count() < 2
                || !after.stream().allMatch(text -> text.matches("\\[[^\\[{…]{0," + MAX_OUTPUT_LENGTH + "}]"))) {
            return Optional.empty();
        }
        List<List<Question.Cell>> rows = IntStream.range(0, calls.size())
                .mapToObj(i -> List.of(
                        new Question.Cell(run.label(calls.get(i)), false), new Question.Cell(after.get(i), true)))
                .toList();
        String text =
                "When %s starts, " + name + " is " + textAt.apply(run.root().firstStep())
                        + ". These calls then return in this order. "
                        + run.scheme()
                                .words(
                                        "Write what " + name + " holds just after each one.",
                                        "State the contents of " + name + " just after each one.");
        Question question = run.ask(
                text,
                4,
                new Question.Grid(List.of(Column.text("call"), Column.text(name + ", just after it returns")), rows));
        List<Call> callers = calls.stream()
                .map(call -> run.trace().call(call.caller()))
                .filter(call -> !call.isMain())
                .toList();
        return Optional.of(
                ExamQuestion.of(question, run).revealingCounts(run).telling(ExamQuestion.Topic.CALLS, callers, run));
    }

    private <T> List<T> firstOf(List<T> rows) {
        int max = run.root().finished() ? maxRows : ROWS_OF_A_BROKEN_RUN;
        return rows.size() <= max + EXTRA_ROWS ? rows : rows.subList(0, max);
    }

    private ExamQuestion asked(String text, int marks, Question.Grid grid, BigInteger lastStep) {
        return ExamQuestion.upTo(
                        lastStep, run.ask(text, marks, grid), run, ExamQuestion.Topic.CALLS, ExamQuestion.Topic.RESULT)
                .revealingCounts(run);
    }

    /** The first columns are given. Of the others, only those are kept that have values which can be written by hand. */
    private static Optional<Question.Grid> grid(
            List<Column> columns, List<List<String>> rows, int given, boolean isFirstRowWorked) {
        List<Integer> kept = IntStream.range(0, columns.size())
                .filter(column -> column < given
                        || canBeWritten(
                                rows.stream().map(row -> row.get(column)).toList(), column == columns.size() - 1))
                .filter(column -> rows.stream().noneMatch(row -> row.get(column).equals(ValueText.GRAPHICS)))
                .boxed()
                .toList();
        if (rows.size() < MIN_ROWS || kept.size() == given) {
            return Optional.empty();
        }
        List<List<Question.Cell>> cells = new ArrayList<>();
        for (List<String> row : rows) {
            boolean isWorked = isFirstRowWorked && cells.isEmpty();
            cells.add(kept.stream()
                    .map(column -> new Question.Cell(row.get(column), column >= given && !isWorked))
                    .toList());
        }
        return Optional.of(new Question.Grid(kept.stream().map(columns::get).toList(), cells));
    }

    /**
     * Whether a student can fill in this column. Long or unchanging arrays are tedious to copy, and nobody can guess
     * how we print an object.
     */
    private static boolean canBeWritten(List<String> cells, boolean isOutput) {
        return cells.stream().anyMatch(cell -> !cell.isEmpty())
                && cells.stream().noneMatch(cell -> cell.equals(Trace.UNKNOWN) || cell.contains("…"))
                && cells.stream()
                        .allMatch(cell -> isOutput
                                ? cell.length() <= MAX_OUTPUT_LENGTH
                                : cell.length() <= MAX_VALUE_LENGTH && !cell.contains("{"))
                && !(cells.get(0).startsWith("[") && Set.copyOf(cells).size() == 1);
    }
}
