package hanoi.questions.worksheet;

import hanoi.exercise.ExercisePart;
import hanoi.exercise.ExerciseSpec;
import hanoi.puzzle.Puzzle;
import hanoi.questions.OtherPegs;
import hanoi.questions.RandomChoice;
import hanoi.questions.Scheme;
import hanoi.source.call.OtherCalls;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.CaseComment;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.subject.WarmJvm;
import hanoi.trace.Program;
import hanoi.trace.SourceFile;
import hanoi.trace.Variable;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The runs that a subject's questions choose from. The subject's own is the first. The lesson adds other pegs, and a program adds its
 * {@code //CALL}, {@code //IN} and {@code //RANGE} lines, or else calls like its own.
 *
 * @param leading how many of them, from the first, a sheet may start with
 */
record ExamRuns(List<ExamRun> all, int leading) {
    private static final int MAX_RUNS = 40;
    private static final int CALLS_MADE_UP = 12;
    /** The most disks whose recursion tree fits on paper. */
    private static final int DISKS_OF_A_TREE = 3;

    private static final int MAX_CALLS = 200;
    private static final int MAX_RUNS_TOO_LONG = 3;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(3);

    /** Collects a subject's runs. This is slow for a program, which is executed once for each run. */
    static ExamRuns of(Subject subject, Scheme scheme) {
        if (subject instanceof Subject.Lesson lesson) {
            return ofLesson(lesson.puzzle(), scheme);
        }
        List<ExamRun> runs = new ArrayList<>(List.of(ExamRun.of(subject, scheme)));
        if (subject instanceof ProgramSubject program) {
            addOtherRuns(program, scheme, runs);
        }
        // A base case by itself leaves nothing to ask.
        if (runs.stream().anyMatch(ExamRun::hasInnerCalls)) {
            runs.removeIf(run -> !run.hasInnerCalls());
        }
        return new ExamRuns(runs, runs.size());
    }

    private static ExamRuns ofLesson(Puzzle puzzle, Scheme scheme) {
        Puzzle small =
                new Puzzle(Math.min(puzzle.disks(), DISKS_OF_A_TREE), puzzle.names(), puzzle.from(), puzzle.to());
        List<Puzzle> puzzles = Stream.of(puzzle, small)
                .flatMap(each -> IntStream.range(0, OtherPegs.CHOICES).mapToObj(choice -> OtherPegs.of(each, choice)))
                .distinct()
                .toList();
        return new ExamRuns(
                puzzles.stream()
                        .map(each -> ExamRun.of(new Subject.Lesson(each), scheme))
                        .toList(),
                (int) puzzles.stream()
                        .filter(each -> each.disks() == puzzle.disks())
                        .count());
    }

    private static void addOtherRuns(ProgramSubject program, Scheme scheme, List<ExamRun> runs) {
        // What was typed for main means nothing to a call that starts without it.
        RunOptions given = program.options().within(TIME_LIMIT);
        RunOptions options = scheme != Scheme.TWO && program.compiled().call().isEmpty() ? given.withInput("") : given;
        List<RunOptions> listed = new ArrayList<>(
                program.compiled().listedCalls().stream().map(options::withCall).toList());
        List<RunOptions> ranged = new ArrayList<>();
        for (SourceFile source : program.sources()) {
            if (CaseComment.anyIn(source.text(), CaseComment.Kind.RANGE, CaseComment.Kind.IN)) {
                for (CaseComment comment : CaseComment.allIn(source.text())) {
                    if (comment.kind() == CaseComment.Kind.IN && !comment.hidden()) {
                        // Scheme 2 knows only the one escape.
                        String input = scheme == Scheme.TWO ? comment.text().replace("\\n", "\n") : comment.input();
                        listed.add(options.withCall("").withInput(input));
                    }
                }
                ExerciseSpec.casesIn(source).stream()
                        .flatMap(part -> callsInRanges(part).stream())
                        .forEach(call -> ranged.add(options.withCall(call)));
            }
        }
        if (scheme != Scheme.TWO && ranged.isEmpty()) {
            callsLikeItsOwn(program, runs.get(0)).forEach(call -> ranged.add(options.withCall(call)));
        }
        try (WarmJvm jvm = new WarmJvm()) {
            listed.stream().limit(MAX_RUNS).forEach(how -> add(jvm.run(program.submission(), how), scheme, runs));
            int tooLong = 0;
            for (int i = 0; i < ranged.size() && runs.size() < MAX_RUNS && tooLong < MAX_RUNS_TOO_LONG; i++) {
                tooLong = add(jvm.run(program.submission(), ranged.get(i)), scheme, runs) ? 0 : tooLong + 1;
            }
        }
    }

    /** A main may have set fields for its call, so only a call that needs none is made again without it. */
    private static List<String> callsLikeItsOwn(ProgramSubject program, ExamRun own) {
        Program code = own.trace().program();
        boolean needsNoField = code.variables().stream()
                .filter(Variable::isField)
                .allMatch(field ->
                        code.changingFields().contains(field) && field.type().matches("int|long"));
        Stream<String> first = program
                .compiled()
                .call()
                .or(() -> Optional.of(own)
                        .filter(run -> run.hasInnerCalls() && needsNoField)
                        .map(run -> run.inJava(run.root())))
                .stream();
        List<String> hidden = program.sources().stream()
                .flatMap(source -> CaseComment.allIn(source.text()).stream())
                .filter(CaseComment::hidden)
                .map(comment -> "(" + comment.text().replace(" ", "") + ")")
                .toList();
        return first.flatMap(call -> OtherCalls.like(call, CALLS_MADE_UP).stream())
                .filter(call -> hidden.stream().noneMatch(call.replace(" ", "")::endsWith))
                .toList();
    }

    /** Returns false for a run that is too long to ask about. */
    private static boolean add(ProgramSubject program, Scheme scheme, List<ExamRun> runs) {
        ExamRun run = ExamRun.of(program, scheme);
        if (program.status() != Status.FINISHED || run.trace().calls().compareTo(BigInteger.valueOf(MAX_CALLS)) > 0) {
            return false;
        }
        if ((scheme == Scheme.TWO || program.randomOrClock().isEmpty())
                && runs.stream().noneMatch(other -> other.start().equals(run.start()) || isSameCall(other, run))) {
            runs.add(run);
        }
        return true;
    }

    private static boolean isSameCall(ExamRun one, ExamRun other) {
        return !one.root().isMain()
                && one.root().written().equals(other.root().written())
                && one.trace().steps().equals(other.trace().steps());
    }

    /** The first call that students may see, with other values from the ranges. The smallest come first. */
    private static List<String> callsInRanges(ExercisePart part) {
        CaseCall first = part.cases().stream()
                .filter(each -> !each.hidden())
                .map(ExercisePart.StatedCase::call)
                .findFirst()
                .orElse(null);
        if (first == null || part.ranges().isEmpty()) {
            return List.of();
        }
        Set<String> hidden = part.cases().stream()
                .filter(ExercisePart.StatedCase::hidden)
                .map(each -> each.call().written(part.name()).replace(" ", ""))
                .collect(Collectors.toSet());
        Random random = RandomChoice.seeded(1);
        List<List<Long>> values = Stream.generate(() ->
                        part.ranges().stream().map(range -> pick(range, random)).toList())
                .limit(8L * MAX_RUNS)
                .distinct()
                .limit(MAX_RUNS)
                .sorted(Comparator.comparingDouble(
                        each -> each.stream().mapToDouble(Math::abs).sum()))
                .toList();
        List<String> calls = new ArrayList<>();
        for (List<Long> each : values) {
            CaseCall changed = first;
            for (int i = 0; i < each.size(); i++) {
                changed =
                        changed.withArgument(part.ranges().get(i).parameter(), ExercisePart.Range.literal(each.get(i)));
            }
            if (!hidden.contains(changed.written(part.name()).replace(" ", ""))) {
                calls.add(changed.written(part.name()));
            }
        }
        return calls;
    }

    private static long pick(ExercisePart.Range range, Random random) {
        return range.first() + Math.floorMod(random.nextLong(), range.last() - range.first() + 1);
    }
}
