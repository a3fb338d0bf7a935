package hanoi.questions.worksheet;

import static hanoi.questions.QuestionKind.ARRAY;
import static hanoi.questions.QuestionKind.BASE_CASE;
import static hanoi.questions.QuestionKind.BY_CALL;
import static hanoi.questions.QuestionKind.BY_LINE;
import static hanoi.questions.QuestionKind.CHOICE;
import static hanoi.questions.QuestionKind.COUNTS;
import static hanoi.questions.QuestionKind.DRY_RUN;
import static hanoi.questions.QuestionKind.LARGER;
import static hanoi.questions.QuestionKind.MISSING_LINE;
import static hanoi.questions.QuestionKind.NEXT_CALL;
import static hanoi.questions.QuestionKind.ONE_LEVEL;
import static hanoi.questions.QuestionKind.OUTPUT;
import static hanoi.questions.QuestionKind.OWN;
import static hanoi.questions.QuestionKind.PEGS;
import static hanoi.questions.QuestionKind.PURPOSE;
import static hanoi.questions.QuestionKind.RESUME;
import static hanoi.questions.QuestionKind.RETURNS;
import static hanoi.questions.QuestionKind.STACK;
import static hanoi.questions.QuestionKind.TREE;
import static hanoi.questions.QuestionKind.VARIABLES;
import static hanoi.questions.QuestionKind.WORKING;
import static hanoi.questions.QuestionKind.WRITE;
import static hanoi.questions.QuestionKind.WRONG_LINE;

import hanoi.questions.Listing;
import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import hanoi.questions.RandomChoice;
import hanoi.questions.Scheme;
import hanoi.questions.Sheet;
import hanoi.questions.VersionCode;
import hanoi.subject.ListSubject;
import hanoi.subject.Subject;
import hanoi.util.Lazy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Makes the sheet that a version code of scheme 2 or 3 stands for. Each question is about a run of its own. Once released, nothing
 * that a code asks may change.
 */
final class Scheme2Sheets {
    /** A variant's last bits choose the run that the sheet starts with, and 0 is the subject's own. */
    static final int STARTS = 64;

    /** The order in which questions are printed. A new kind may go anywhere. */
    private static final List<QuestionKind> ORDER = List.of(
            BASE_CASE,
            WORKING,
            DRY_RUN,
            BY_CALL,
            BY_LINE,
            ARRAY,
            CHOICE,
            RETURNS,
            OUTPUT,
            NEXT_CALL,
            RESUME,
            STACK,
            PEGS,
            TREE,
            COUNTS,
            ONE_LEVEL,
            LARGER,
            VARIABLES,
            WRONG_LINE,
            PURPOSE,
            MISSING_LINE,
            WRITE);

    /** The kinds that are about no run in particular. */
    private static final Set<QuestionKind> TRACE_NOTHING =
            Set.of(BASE_CASE, LARGER, PURPOSE, WRITE, VARIABLES, WRONG_LINE, MISSING_LINE);

    /** A sheet prefers runs that make this many calls at most, and go this deep at most. */
    private static final int USUAL_CALLS = 15;

    private static final int USUAL_DEPTH = 7;
    private static final int TRIES_FOR_A_PATTERN = 12;

    /** A question on a sheet. {@code effort} is how much there is to work out, mostly in calls. */
    private record Placed(QuestionKind kind, ExamRun run, ExamQuestion asked, int effort) {}

    private final Subject subject;
    private final Scheme scheme;
    private final ExamRuns runs;
    private final SheetListings listings;
    private final QuestionMaker maker;
    private final Lazy<List<Listing>> reminder;

    /** For each set of kinds, the one sheet that all its versions are as hard as. */
    private final Map<Set<QuestionKind>, Optional<List<Placed>>> patterns = new HashMap<>();

    Scheme2Sheets(Subject subject, Scheme scheme) {
        this.scheme = scheme;
        this.subject = subject;
        listings = new SheetListings(subject, scheme);
        runs = ExamRuns.of(subject, scheme);
        maker = new QuestionMaker(subject, listings, runs.all().get(0));
        reminder = new Lazy<>(() -> listings.reminder(runs.all().get(0)));
    }

    /** Empty if one of the kinds does not fit, or if one would give away another's answer. */
    Optional<Sheet> sheet(VersionCode code) {
        List<Question> own = code.kinds().contains(OWN) ? maker.teachersOwn() : List.of();
        if (code.kinds().contains(OWN) && own.isEmpty()) {
            return Optional.empty();
        }
        Optional<List<Placed>> placed = scheme == Scheme.TWO
                ? place(code, List.of())
                : patterns.computeIfAbsent(Set.copyOf(code.kinds()), this::patternFor)
                        .flatMap(pattern -> place(code, pattern));
        return placed.map(all -> {
            List<Question> questions =
                    new ArrayList<>(all.stream().map(this::questionOf).toList());
            questions.addAll(
                    (int) questions.stream()
                            .takeWhile(question -> !question.hasOwnListing())
                            .count(),
                    own);
            questions = scheme == Scheme.TWO ? questions : FirstPage.filled(listings.printed(), questions);
            boolean isHidden = code.kinds().size() == 1 && QuestionMaker.HIDE_THE_METHOD.containsAll(code.kinds());
            return new Sheet(
                    code.format(scheme, listings.printed(), questions),
                    introduction(all),
                    isHidden ? List.of() : listings.printed(),
                    reminder.get(),
                    questions);
        });
    }

    private Question questionOf(Placed placed) {
        Question question = placed.asked().question();
        return scheme == Scheme.TWO || !question.marking().isEmpty()
                ? question
                : question.marked(MarkScheme.of(placed.kind(), question));
    }

    private Optional<List<Placed>> patternFor(Set<QuestionKind> kinds) {
        return IntStream.range(0, TRIES_FOR_A_PATTERN)
                .mapToObj(i -> place(new VersionCode(kinds, i * STARTS), List.of()))
                .filter(Optional::isPresent)
                .findFirst()
                .orElse(Optional.empty());
    }

    /** Finds a run for each kind. Unless {@code pattern} is empty, each question is as hard as the one in its place there. */
    private Optional<List<Placed>> place(VersionCode code, List<Placed> pattern) {
        List<ExamRun> order = runsFor(code.variant());
        List<Placed> placed = new ArrayList<>();
        // The array is what a method that changes one is about, so that question chooses its run first.
        Comparator<QuestionKind> arrayFirst = Comparator.comparing(kind -> scheme == Scheme.TWO || kind != ARRAY);
        for (QuestionKind kind :
                ORDER.stream().filter(code.kinds()::contains).sorted(arrayFirst).toList()) {
            List<Question> earlier =
                    placed.stream().map(each -> each.asked().question()).toList();
            Optional<Placed> next = order.stream()
                    .filter(run -> !isTracedTwice(kind, run, placed))
                    .flatMap(run -> maker
                            .ask(kind, run, code, earlier)
                            .map(asked -> new Placed(kind, run, asked, effortOf(kind, run, asked.question())))
                            .stream())
                    .filter(each -> pattern.isEmpty() || isAsHard(each, pattern.get(placed.size())))
                    .filter(each ->
                            placed.stream().noneMatch(other -> each.asked().clashesWith(other.asked())))
                    .findFirst();
            if (next.isEmpty()) {
                return Optional.empty();
            }
            placed.add(next.get());
            if (scheme == Scheme.TWO || !TRACE_NOTHING.contains(kind)) {
                // A run that has been used is the last to be tried again.
                order.add(order.remove(order.indexOf(next.get().run())));
            }
        }
        return Optional.of(placed);
    }

    private boolean isTracedTwice(QuestionKind kind, ExamRun run, List<Placed> placed) {
        return scheme != Scheme.TWO
                && !TRACE_NOTHING.contains(kind)
                && !run.root().isMain()
                && placed.stream()
                        .anyMatch(other -> !TRACE_NOTHING.contains(other.kind())
                                && other.run()
                                        .root()
                                        .written()
                                        .equals(run.root().written()));
    }

    /** A question that stops early, or stays at one level, is no harder for a longer run. */
    private static int effortOf(QuestionKind kind, ExamRun run, Question question) {
        int calls =
                run.root().innerCalls().min(BigInteger.valueOf(Short.MAX_VALUE)).intValue() + 1;
        if (question.answer() instanceof Question.Grid grid && (kind == DRY_RUN || kind == BY_LINE)) {
            return Math.min(calls, grid.rows().size() / 2 + 1);
        }
        if (question.answer() instanceof Question.Lines lines
                && (kind == STACK || kind == NEXT_CALL || kind == ONE_LEVEL)) {
            return lines.lines().size();
        }
        return TRACE_NOTHING.contains(kind) ? 0 : calls;
    }

    /** One call more, or a tenth more or less, is as hard. */
    private static boolean isAsHard(Placed question, Placed pattern) {
        int tenth = pattern.effort() / 10;
        return question.asked().question().marks() == pattern.asked().question().marks()
                && question.effort() >= pattern.effort() - tenth
                && question.effort() <= pattern.effort() + Math.max(1, tenth);
    }

    private List<ExamRun> runsFor(int variant) {
        List<ExamRun> all = runs.all();
        ExamRun first = all.get(variant % STARTS % runs.leading());
        List<ExamRun> order = new ArrayList<>(RandomChoice.some(all, all.size(), RandomChoice.seeded(variant)));
        order.sort(Comparator.comparing((ExamRun run) -> !run.equals(first)).thenComparing(run -> !isUsual(run)));
        return order;
    }

    private boolean isUsual(ExamRun run) {
        if (subject instanceof Subject.Lesson) {
            return runs.all().indexOf(run) < runs.leading();
        }
        return run.endsWithin(USUAL_CALLS) && !run.endsWithin(2) && run.root().greatestDepth() <= USUAL_DEPTH;
    }

    private String introduction(List<Placed> questions) {
        if (subject instanceof ListSubject) {
            return "Answer all the questions.";
        }
        boolean needsRounding = scheme != Scheme.TWO
                && questions.stream().anyMatch(each -> each.run().hasLongDecimals());
        return "Answer all the questions. Each one starts afresh"
                + (subject instanceof Subject.Lesson ? ", with moves at 0." : ".")
                + " In a table, leave a cell empty where nothing happens."
                + (needsRounding ? " Use a calculator, and round long decimals to two places." : "");
    }
}
