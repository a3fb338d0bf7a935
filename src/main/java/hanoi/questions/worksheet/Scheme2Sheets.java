package hanoi.questions.worksheet;

import static hanoi.questions.QuestionKind.ARRAY;
import static hanoi.questions.QuestionKind.BY_CALL;
import static hanoi.questions.QuestionKind.BY_LINE;
import static hanoi.questions.QuestionKind.CHOICE;
import static hanoi.questions.QuestionKind.COUNTS;
import static hanoi.questions.QuestionKind.DRY_RUN;
import static hanoi.questions.QuestionKind.MISSING_LINE;
import static hanoi.questions.QuestionKind.NEXT_CALL;
import static hanoi.questions.QuestionKind.OUTPUT;
import static hanoi.questions.QuestionKind.PEGS;
import static hanoi.questions.QuestionKind.RESUME;
import static hanoi.questions.QuestionKind.RETURNS;
import static hanoi.questions.QuestionKind.STACK;
import static hanoi.questions.QuestionKind.TREE;
import static hanoi.questions.QuestionKind.VARIABLES;
import static hanoi.questions.QuestionKind.WORKING;
import static hanoi.questions.QuestionKind.WRONG_LINE;

import hanoi.hints.Diagnosis;
import hanoi.questions.Listing;
import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import hanoi.questions.RandomChoice;
import hanoi.questions.Scheme;
import hanoi.questions.Sheet;
import hanoi.questions.VersionCode;
import hanoi.questions.scheme1.Scheme1Questions;
import hanoi.questions.scheme1.Scheme1Sheets;
import hanoi.subject.Example;
import hanoi.subject.ListSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Makes the sheet that a version code of scheme 2 or 3 stands for. Where it can, each question is about a run of its own. Once released, nothing
 * that a code asks may change.
 */
final class Scheme2Sheets {
    /** A variant's last bits choose the run that the sheet starts with, and 0 is the subject's own. */
    static final int STARTS = 64;

    /** The order in which questions are printed. A new kind may go anywhere. */
    private static final List<QuestionKind> ORDER = List.of(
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
            VARIABLES,
            WRONG_LINE,
            MISSING_LINE);

    private static final int TABLE_ROWS = 14;
    private static final int ROWS_OF_A_TABLE_ALONE = 80;
    /** Copies are about equally hard if their runs make this many calls at most, and go this deep at most. */
    private static final int USUAL_CALLS = 15;

    private static final int USUAL_DEPTH = 7;

    private record TableKey(QuestionKind kind, int rows, ExamRun run) {}

    private final Subject subject;
    private final Scheme scheme;
    private final ExamRuns runs;
    private final List<Listing> listings;
    private final Optional<Diagnosis> diagnosis;
    /** Tables do not depend on the variant, and they take the longest to make. */
    private final Map<TableKey, Optional<ExamQuestion>> tables = new HashMap<>();

    private final Map<ExamRun, Scheme1Questions> olderQuestions = new HashMap<>();
    private final Map<ExamRun, MissingLineQuestion> missingLines = new HashMap<>();
    private final Map<Example, MissingLineQuestion> otherMethods = new EnumMap<>(Example.class);

    Scheme2Sheets(Subject subject, Scheme scheme) {
        this.scheme = scheme;
        this.subject = subject;
        listings = Listing.ofAll(subject, source -> Listing.withoutComments(subject.run(), source));
        runs = ExamRuns.of(subject, scheme);
        diagnosis = Scheme1Sheets.diagnosisOf(subject);
    }

    /** Empty if one of the kinds does not fit, or if one would give away another's answer. */
    Optional<Sheet> sheet(VersionCode code) {
        List<ExamRun> order = runsFor(code.variant());
        List<ExamQuestion> asked = new ArrayList<>();
        for (QuestionKind kind : ORDER.stream().filter(code.kinds()::contains).toList()) {
            int before = asked.size();
            for (int i = 0; i < order.size() && asked.size() == before; i++) {
                ExamQuestion question = ask(kind, order.get(i), code).orElse(null);
                if (question != null && asked.stream().noneMatch(question::clashesWith)) {
                    asked.add(question);
                    // A run that has been used is the last to be tried again.
                    order.add(order.remove(i));
                }
            }
            if (asked.size() == before) {
                return Optional.empty();
            }
        }
        List<Question> questions = asked.stream().map(ExamQuestion::question).toList();
        boolean isOwnLineMissing = code.kinds().equals(Set.of(MISSING_LINE));
        return Optional.of(new Sheet(
                code.format(scheme, listings, questions),
                introduction(),
                isOwnLineMissing ? List.of() : listings,
                questions));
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

    private Optional<ExamQuestion> ask(QuestionKind kind, ExamRun run, VersionCode code) {
        Random random = RandomChoice.seeded(code.variant() * 64L + kind.bit);
        CallQuestions calls = new CallQuestions(run, random);
        return switch (kind) {
            case DRY_RUN, BY_CALL, BY_LINE, ARRAY ->
                tables.computeIfAbsent(
                        new TableKey(kind, code.kinds().size() == 1 ? ROWS_OF_A_TABLE_ALONE : TABLE_ROWS, run),
                        Scheme2Sheets::table);
            case WORKING -> calls.working();
            case CHOICE -> calls.choice();
            case RETURNS -> calls.result();
            case OUTPUT -> calls.output();
            case NEXT_CALL -> calls.nextCalls();
            case RESUME -> calls.resume();
            case STACK -> calls.stack();
            case TREE -> calls.tree();
            case COUNTS -> calls.counts();
            case PEGS ->
                older(kind, run, random)
                        .map(pegs -> ExamQuestion.of(
                                new Question(leadOf(run) + pegs.text(), pegs.marks(), pegs.answer()), run));
            case VARIABLES, WRONG_LINE ->
                older(kind, runs.all().get(0), random).map(question -> ExamQuestion.of(question, run));
            case MISSING_LINE ->
                (code.kinds().size() == 1 ? ownMissingLine(run, random) : otherMissingLine(random))
                        .map(question -> ExamQuestion.of(question, run));
        };
    }

    private static Optional<ExamQuestion> table(TableKey key) {
        TraceQuestions questions = new TraceQuestions(key.run(), key.rows());
        return switch (key.kind()) {
            case DRY_RUN -> questions.byStep();
            case BY_CALL -> questions.byCall();
            case BY_LINE -> questions.byLine();
            default -> questions.arrayAfterEachCall();
        };
    }

    private String leadOf(ExamRun run) {
        return subject instanceof ListSubject ? "" : "Follow " + run.start() + ". ";
    }

    /** Makes a question with scheme 1's code. Three kinds have not changed since that scheme. */
    private Optional<Question> older(QuestionKind kind, ExamRun run, Random random) {
        return olderQuestions
                .computeIfAbsent(run, key -> new Scheme1Questions(run.run(), diagnosis))
                .ask(kind, false, random);
    }

    private Optional<Question> ownMissingLine(ExamRun run, Random random) {
        if (!run.hasInnerCalls() || diagnosis.isPresent()) {
            return Optional.empty();
        }
        return missingLines
                .computeIfAbsent(run, MissingLineQuestion::of)
                .ask("One line of this method is missing. ", List.of(), random);
    }

    private Optional<Question> otherMissingLine(Random random) {
        List<Example> examples = MissingLineQuestion.OTHER_METHODS;
        for (Example example : RandomChoice.some(examples, examples.size(), random)) {
            Optional<Question> question = otherMethods
                    .computeIfAbsent(
                            example,
                            key -> MissingLineQuestion.of(
                                    ExamRun.of(Subject.open(example.submission(), RunOptions.DEFAULT), scheme)))
                    .ask("This is another method. ", listings, random);
            if (question.isPresent()) {
                return question;
            }
        }
        return Optional.empty();
    }

    private String introduction() {
        if (subject instanceof ListSubject) {
            return "Answer all the questions.";
        }
        return "Answer all the questions. Each one starts afresh"
                + (subject instanceof Subject.Lesson ? ", with moves at 0." : ".")
                + " In a table, leave a cell empty where nothing happens.";
    }
}
