package hanoi.export.practical;

import hanoi.draw.TextMeasurer;
import hanoi.draw.Theme;
import hanoi.export.paper.Block;
import hanoi.export.picture.RunPainter;
import hanoi.lesson.Lesson;
import hanoi.puzzle.Run;
import hanoi.questions.Question;
import hanoi.source.call.HiddenData;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.source.syntax.VariablePurposes;
import hanoi.subject.Example;
import hanoi.subject.ListSubject;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.subject.WarmJvm;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.table.Column;
import hanoi.table.Wording;
import hanoi.text.Message;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.trace.Call;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import hanoi.trace.Variable;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A whole entry of a school's practical file: the aim, the algorithm, the listing, the variables, sample runs, and the dry run with its tree.
 * Every output in it comes from a run. It is slow to make, so keep it off the event thread.
 */
public final class Practical {
    public static final int MAX_SAMPLES = 10;

    private static final double DRAWING_SIDE = 210;
    private static final int MAX_LINES_LISTED = 1000;
    private static final int MAX_LINES_OF_A_SAMPLE = 70;
    private static final List<String> LESSON_SAMPLES = List.of("2", "3", "0");
    private static final List<Example> VARIATIONS =
            List.of(Example.COUNT_ONLY, Example.PEG_NAMES, Example.RETURN_THE_COUNT);
    private static final String LESSON_AIM =
            "To solve the Tower of Hanoi for 1 to 10 disks by recursion, to print each move, and to check that the number of moves is 2^n - 1.";

    private final Subject subject;
    private final WarmJvm jvm;
    private final TextMeasurer measurer;
    private final List<Block> blocks = new ArrayList<>();

    private Practical(Subject subject, WarmJvm jvm, TextMeasurer measurer) {
        this.measurer = measurer;
        this.subject = subject;
        this.jvm = jvm;
    }

    /** Each sample is a program's input, or a call if the program has no main. With none, the usual ones are run. */
    public static List<Block> of(Subject subject, List<String> samples, TextMeasurer measurer) {
        if (subject instanceof ListSubject) {
            throw new UserError("A practical file needs a program, and this is a list of moves.");
        }
        if (samples.size() > MAX_SAMPLES) {
            throw new UserError("A practical file takes at most " + MAX_SAMPLES + " sample runs.");
        }
        try (WarmJvm jvm = new WarmJvm()) {
            return new Practical(subject, jvm, measurer).write(samples);
        }
    }

    private List<Block> write(List<String> samples) {
        List<SourceFile> own = subject instanceof ProgramSubject program ? program.sources() : List.of(lessonSource());
        if (own.stream().mapToLong(source -> source.text().lines().count()).sum() > MAX_LINES_LISTED) {
            throw new UserError("A practical file lists at most " + Numbers.withCommas(MAX_LINES_LISTED)
                    + " lines. Take a shorter program.");
        }
        List<ProgramSubject> whole = runsAsAWholeProgram(samples);
        List<ProgramSubject> runs = whole.isEmpty() ? sampleRuns(samples, own.get(0)) : whole;
        List<SourceFile> sources = whole.isEmpty()
                ? own.stream().map(HiddenData::blankedIn).toList()
                : whole.get(0).sources();
        // A program that was given no input, or no call, is traced on its first sample.
        Run traced = subject instanceof ProgramSubject program
                        && (!whole.isEmpty()
                                || program.status() == Status.NEEDS_INPUT
                                || program.recorded().isEmpty())
                ? runs.get(0).run()
                : subject.run();
        List<JavaSource> parsed = sources.stream().map(JavaSource::new).toList();
        String aim = own.stream()
                .map(Comments::aimOf)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElseGet(() -> onlyPurposeIn(parsed));

        heading("Aim");
        blocks.add(new Block.Paragraph(subject instanceof Subject.Lesson ? LESSON_AIM : aim));
        heading("Algorithm");
        addAlgorithms(parsed, aim);
        heading("Program");
        sources.forEach(source ->
                addListing(source, sources.size() > 1, traced.trace().calls().signum() == 0));
        Set<String> secret = own.stream()
                .flatMap(source -> HiddenData.in(source).names().stream())
                .collect(Collectors.toSet());
        addVariables(
                traced.trace().program().variables().stream()
                        .filter(each -> !secret.contains(each.isField() ? each.name() : each.method()))
                        .toList(),
                parsed);
        heading("Sample runs");
        for (int i = 0; i < runs.size(); i++) {
            blocks.add(new Block.Heading("Run " + (i + 1), true));
            addRun(runs.get(i));
        }
        blocks.addAll(new DryRunSection(traced, measurer).blocks());
        if (subject instanceof Subject.Lesson) {
            VARIATIONS.forEach(this::addVariation);
        }
        return blocks;
    }

    /** A student's copy is in no package. */
    private static SourceFile lessonSource() {
        return new SourceFile(Lesson.FILE_NAME, Lesson.source().replaceFirst("package .*\\s+", ""));
    }

    /** Empty if it is a whole program already, or if the one that is made of it does not start. */
    private List<ProgramSubject> runsAsAWholeProgram(List<String> samples) {
        if (!(subject instanceof ProgramSubject program)) {
            return List.of();
        }
        List<String> calls = samples.isEmpty()
                ? program.options()
                        .call()
                        .map(List::of)
                        .orElse(program.compiled().listedCalls())
                : samples;
        List<ProgramSubject> runs = WholeProgram.of(program, calls).stream()
                .flatMap(whole -> whole.inputs().stream()
                        .limit(MAX_SAMPLES)
                        .map(input -> jvm.run(
                                Submission.ofSources(whole.sources()),
                                program.options().withCall("").withInput(input))))
                .toList();
        return runs.stream().allMatch(run -> run.recorded().isPresent() && run.status() != Status.NEEDS_INPUT)
                ? runs
                : List.of();
    }

    private List<ProgramSubject> sampleRuns(List<String> samples, SourceFile first) {
        if (!(subject instanceof ProgramSubject program)) {
            Submission lesson = Submission.of(SubmittedFile.ofText(first.name(), first.text()));
            return (samples.isEmpty() ? LESSON_SAMPLES : samples)
                    .stream()
                            .map(input -> checked(jvm.run(lesson, RunOptions.DEFAULT.withInput(input))))
                            .toList();
        }
        RunOptions options = program.options();
        boolean takesCalls = !program.compiled().startsByItself();
        List<String> inputs = program.listedInputs();
        if (samples.isEmpty() && !takesCalls && program.status() == Status.NEEDS_INPUT && !inputs.isEmpty()) {
            return sampleRuns(inputs, first);
        }
        if (samples.isEmpty()
                && (!takesCalls
                        || options.call().isPresent()
                        || program.compiled().listedCalls().isEmpty())) {
            return List.of(checked(program));
        }
        return (samples.isEmpty() ? program.compiled().listedCalls() : samples)
                .stream()
                        .limit(MAX_SAMPLES)
                        .map(sample -> checked(jvm.run(
                                program.submission(),
                                takesCalls ? options.withCall(sample) : options.withInput(sample))))
                        .toList();
    }

    /** A run that crashes is a sample too, but one that could not start or finish its input is not. */
    private static ProgramSubject checked(ProgramSubject run) {
        if (run.recorded().isEmpty() || run.status() == Status.NEEDS_INPUT) {
            Message problem = Message.of(run.submission().name() + ": ")
                    .then(run.outcome().explanation());
            if (run.status() == Status.NEEDS_INPUT) {
                problem = problem.then(" Give all of a run's input as a sample")
                        .flag("--sample")
                        .then(", with \\n between its lines.");
            }
            throw new UserError(problem);
        }
        return run;
    }

    /** If just one method has a comment, that says what the program is for. */
    private static String onlyPurposeIn(List<JavaSource> sources) {
        List<String> purposes = sources.stream()
                .flatMap(source -> Algorithm.of(source).stream())
                .map(Algorithm::purpose)
                .filter(purpose -> !purpose.isEmpty())
                .toList();
        return purposes.size() == 1 ? purposes.get(0) : "";
    }

    private void addAlgorithms(List<JavaSource> sources, String aim) {
        List<Algorithm> all = sources.stream()
                .flatMap(source -> Algorithm.of(source).stream())
                .toList();
        if (all.isEmpty()) {
            blocks.add(new Block.Paragraph(""));
        }
        for (Algorithm algorithm : all) {
            blocks.add(new Block.Heading(algorithm.heading(), true));
            if (!algorithm.purpose().isEmpty() && !algorithm.purpose().equals(aim)) {
                blocks.add(new Block.Paragraph(algorithm.purpose()));
            }
            blocks.add(new Block.Steps(algorithm.steps()));
        }
    }

    /** Without the lines that give it its cases. They stay as blank lines if the dry run counts on the numbers. */
    private void addListing(SourceFile source, boolean withName, boolean isTracedByLine) {
        if (withName) {
            blocks.add(new Block.Heading(source.name(), true));
        }
        SortedMap<Integer, String> lines = new TreeMap<>();
        CallLines.withoutThoseAtTheEnd(source.text())
                .stripTrailing()
                .lines()
                .filter(line -> isTracedByLine || CaseComment.parse(line).isEmpty())
                .forEach(line -> lines.put(
                        lines.size() + 1,
                        CaseComment.parse(line).isPresent()
                                ? ""
                                : line.replace("\t", "    ").stripTrailing()));
        blocks.add(new Block.Listing(lines));
    }

    private void addVariables(List<Variable> variables, List<JavaSource> sources) {
        if (variables.isEmpty()) {
            return;
        }
        List<List<Question.Cell>> rows = new ArrayList<>();
        for (Variable variable : variables) {
            String purpose = Stream.concat(
                            Stream.of(variable.purpose()),
                            sources.stream().map(source -> new VariablePurposes(source).of(variable)))
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("");
            rows.add(List.of(
                    new Question.Cell(variable.name(), false),
                    new Question.Cell(variable.type(), false),
                    new Question.Cell(variable.isField() ? "the class" : variable.method(), false),
                    new Question.Cell(purpose, purpose.isEmpty())));
        }
        heading("Variable description");
        blocks.add(new Block.Grid(new Question.Grid(
                Stream.of("Variable", "Data type", "Declared in", "Purpose")
                        .map(Column::text)
                        .toList(),
                rows)));
    }

    private void addRun(ProgramSubject run) {
        Trace trace = run.run().trace();
        String typed = run.input().strip().lines().collect(Collectors.joining(", then "));
        String given =
                run.compiled().call().map(call -> "The call: " + call + "  ").orElse("")
                        + (typed.isEmpty() ? "" : "Typed input: " + typed);
        if (!given.isBlank()) {
            blocks.add(new Block.Paragraph(given.strip()));
        }
        BigInteger count = trace.stepAt(trace.steps())
                .lines()
                .subtract(BigInteger.valueOf(
                        run.result().stream().flatMap(String::lines).count()));
        int shown = count.min(BigInteger.valueOf(MAX_LINES_OF_A_SAMPLE)).intValue();
        List<String> lines = new ArrayList<>(IntStream.rangeClosed(1, shown)
                .mapToObj(line -> trace.line(BigInteger.valueOf(line)).text())
                .toList());
        if (count.compareTo(BigInteger.valueOf(shown)) > 0) {
            lines.add("… and " + Numbers.plural(count.subtract(BigInteger.valueOf(shown)), "more line"));
        }
        if (!lines.isEmpty()) {
            blocks.add(new Block.Console(lines));
        }
        if (run.run().drawing().isPresent()) {
            blocks.add(new Block.Drawn(
                    new RunPainter(run.run(), Theme.LIGHT.palette(), measurer).finishedDrawing(DRAWING_SIDE)));
        }
        String ending = run.result()
                .map(result -> "It returns " + ValueText.shortened(result, ValueText.CELL_LENGTH) + ".")
                .orElse(run.outcome().explanation().text());
        String after = (ending + changedArguments(trace)).strip();
        if (!after.isEmpty() || lines.isEmpty()) {
            blocks.add(new Block.Paragraph(after.isEmpty() ? "It prints nothing." : after));
        }
    }

    /**
     * Describes the array arguments that the first call changed, such as " Afterwards, a holds [1, 2]." A sort has no
     * other result to show.
     */
    private static String changedArguments(Trace trace) {
        if (trace.calls().signum() == 0
                || Wording.hasMain(trace)
                || !trace.call(BigInteger.ONE).finished()) {
            return "";
        }
        Call first = trace.call(BigInteger.ONE);
        List<String> after = trace.parametersAt(first, trace.stepAt(first.lastStep()));
        return IntStream.range(0, after.size())
                .filter(i -> after.get(i).startsWith("[")
                        && !after.get(i).equals(first.arguments().get(i)))
                .mapToObj(i -> " Afterwards, " + first.method().parameters().get(i) + " holds " + after.get(i) + ".")
                .collect(Collectors.joining());
    }

    private void addVariation(Example example) {
        heading(example.title());
        blocks.add(new Block.Paragraph(example.task()));
        addListing(example.source(), false, false);
        blocks.add(new Block.Heading("Sample run", true));
        addRun(checked(jvm.run(example.submission(), RunOptions.DEFAULT)));
    }

    private void heading(String text) {
        blocks.add(new Block.Heading(text, false));
    }
}
