package hanoi.questions.worksheet;

import hanoi.exercise.Expectation;
import hanoi.fix.Fix;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.grading.selfcheck.SelfCheck;
import hanoi.hints.Diagnosis;
import hanoi.questions.Listing;
import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import hanoi.questions.RandomChoice;
import hanoi.questions.Scheme;
import hanoi.questions.VersionCode;
import hanoi.questions.scheme1.Scheme1Questions;
import hanoi.questions.scheme1.Scheme1Sheets;
import hanoi.source.syntax.JavaSource;
import hanoi.subject.Example;
import hanoi.subject.ListSubject;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.ReadErrors;
import hanoi.util.Lazy;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes a question of any kind on one subject, and keeps what is slow to find out. */
final class QuestionMaker {
    private static final int TABLE_ROWS = 14;
    private static final int ROWS_OF_A_TABLE_ALONE = 80;

    /** The kinds that hide the method, or its name. They use the subject's own only where it is printed nowhere else. */
    static final Set<QuestionKind> HIDE_THE_METHOD =
            Set.of(QuestionKind.MISSING_LINE, QuestionKind.WRITE, QuestionKind.PURPOSE);

    private record Key(QuestionKind kind, int rows, ExamRun run) {}

    private final Subject subject;
    private final Scheme scheme;
    private final SheetListings listings;
    private final ExamRun first;
    private final Lazy<Optional<Diagnosis>> oldDiagnosis;
    private final Lazy<Optional<Question>> wrongLine = new Lazy<>(this::askForTheWrongLine);
    private final Lazy<Optional<LargerCallQuestion>> larger;

    /** The questions that do not depend on the variant. They take the longest to make. */
    private final Map<Key, Optional<ExamQuestion>> fixed = new HashMap<>();

    private final Map<ExamRun, Scheme1Questions> olderQuestions = new HashMap<>();
    private final Map<ExamRun, MissingLineQuestion> ownMethods = new HashMap<>();
    private final Map<Example, MissingLineQuestion> otherMethods = new EnumMap<>(Example.class);

    QuestionMaker(Subject subject, SheetListings listings, ExamRun first) {
        this.subject = subject;
        this.listings = listings;
        this.first = first;
        scheme = first.scheme();
        oldDiagnosis = new Lazy<>(() -> scheme == Scheme.TWO ? Scheme1Sheets.diagnosisOf(subject) : Optional.empty());
        larger = new Lazy<>(() -> LargerCallQuestion.of(subject, first));
    }

    /** {@code earlier} are the sheet's questions so far. */
    Optional<ExamQuestion> ask(QuestionKind kind, ExamRun run, VersionCode code, List<Question> earlier) {
        Random random = RandomChoice.seeded(code.variant() * 64L + kind.bit);
        CallQuestions calls = new CallQuestions(run, listings, random);
        Function<Question, ExamQuestion> plain = question -> ExamQuestion.of(question, run);
        boolean isAlone = code.kinds().size() == 1;
        if (!run.startsWithItsRoot()
                && Set.of(QuestionKind.BY_CALL, QuestionKind.RESUME, QuestionKind.STACK, QuestionKind.PEGS)
                        .contains(kind)) {
            return Optional.empty();
        }
        return switch (kind) {
            case DRY_RUN, BY_CALL, BY_LINE, ARRAY, WORKING, ONE_LEVEL ->
                fixed.computeIfAbsent(new Key(kind, isAlone ? ROWS_OF_A_TABLE_ALONE : TABLE_ROWS, run), this::askOnce);
            case BASE_CASE -> fixed.computeIfAbsent(new Key(kind, 0, first), this::askOnce);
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
                        .map(pegs -> new Question(leadOf(run) + pegs.text(), pegs.marks(), pegs.answer()))
                        .map(plain);
            case VARIABLES -> older(kind, first, random).map(plain);
            case WRONG_LINE -> (scheme == Scheme.TWO ? older(kind, first, random) : wrongLine.get()).map(plain);
            case LARGER -> larger.get().flatMap(counts -> counts.ask(random)).map(plain);
            case MISSING_LINE, WRITE, PURPOSE ->
                (isAlone
                                        || (kind == QuestionKind.PURPOSE
                                                && MethodQuestions.hasANameThatSaysNothing(run)
                                                && !run.task().isEmpty())
                                ? onOwnMethod(kind, run, !isAlone, random)
                                : onOtherMethod(kind, earlier, random))
                        .map(plain);
            case OWN -> Optional.empty();
        };
    }

    List<Question> teachersOwn() {
        return subject instanceof ProgramSubject program
                ? program.sources().stream()
                        .flatMap(source -> OwnQuestions.in(source).stream())
                        .toList()
                : List.of();
    }

    private Optional<ExamQuestion> askOnce(Key key) {
        TraceQuestions tables = new TraceQuestions(key.run(), listings, key.rows());
        ReasoningQuestions reasoning = new ReasoningQuestions(key.run(), listings);
        return switch (key.kind()) {
            case DRY_RUN -> tables.byStep();
            case BY_CALL -> tables.byCall();
            case BY_LINE -> tables.byLine();
            case ARRAY -> tables.arrayAfterEachCall();
            case WORKING -> new CallQuestions(key.run(), listings, RandomChoice.seeded(0)).working();
            case ONE_LEVEL -> reasoning.oneLevel();
            default -> reasoning.baseCase().map(question -> ExamQuestion.of(question, key.run()));
        };
    }

    private String leadOf(ExamRun run) {
        return subject instanceof ListSubject
                ? ""
                : scheme.words("Follow ", "This question is about ") + run.start() + ". ";
    }

    /** Makes a question with scheme 1's code, for the kinds that have not changed since that scheme. */
    private Optional<Question> older(QuestionKind kind, ExamRun run, Random random) {
        return olderQuestions
                .computeIfAbsent(run, key -> new Scheme1Questions(run.run(), oldDiagnosis.get()))
                .ask(kind, false, random);
    }

    /** Its answer is a fix that has been run. */
    private Optional<Question> askForTheWrongLine() {
        if (!(subject instanceof ProgramSubject program)) {
            return Optional.empty();
        }
        Report report = ReadErrors.explained(() -> new SelfCheck(Optional.empty(), Rubric.HANOI).assess(program));
        String task = (first.task().isEmpty() ? "" : " Its task is: " + first.task())
                + program.sources().stream()
                        .filter(source -> Expectation.anyIn(List.of(source)))
                        .flatMap(source -> Expectation.allIn(source, new JavaSource(source).methods()).stream())
                        .limit(2)
                        .map(each -> " " + each.call().written(each.method().getNameAsString()) + " should give "
                                + each.value() + ".")
                        .collect(Collectors.joining());
        return report.fix()
                .filter(Fix::givesTheRightResult)
                .map(
                        fix -> new Question(
                                        "This program contains an error." + task
                                                + " Identify the line, describe the error, and state how to correct it.",
                                        3,
                                        new Question.Lines(
                                                List.of(
                                                        fix.kindInWords(),
                                                        listings.renumbered(
                                                                fix.inWords(program.sources()),
                                                                fix.line().file())),
                                                3))
                                .marked(
                                        "1 for the line, 1 for the error, and 1 for a correction. Any correction that works will do."));
    }

    private Optional<Question> onOwnMethod(QuestionKind kind, ExamRun run, boolean isListed, Random random) {
        if (!run.hasInnerCalls() || (scheme == Scheme.TWO ? oldDiagnosis.get() : wrongLine.get()).isPresent()) {
            return Optional.empty();
        }
        MissingLineQuestion method = ownMethods.computeIfAbsent(run, MissingLineQuestion::of);
        return switch (kind) {
            case WRITE -> new MethodQuestions(method).write();
            case PURPOSE -> new MethodQuestions(method).purpose(isListed);
            default -> method.ask("One line of this method is missing. ", List.of(), random);
        };
    }

    /** A built-in method that is like none on the sheet. */
    private Optional<Question> onOtherMethod(QuestionKind kind, List<Question> earlier, Random random) {
        List<Listing> printed = new ArrayList<>(listings.printed());
        for (Question question : earlier) {
            if (question.answer() instanceof Question.MissingLine missing) {
                printed.add(missing.listing());
            } else if (question.answer() instanceof Question.UnderCode code) {
                printed.add(code.listing());
            }
        }
        List<Example> examples = MissingLineQuestion.OTHER_METHODS;
        for (Example example : RandomChoice.some(examples, examples.size(), random)) {
            MissingLineQuestion method = otherMethods.computeIfAbsent(
                    example,
                    key -> MissingLineQuestion.of(
                            ExamRun.of(Subject.open(example.submission(), RunOptions.DEFAULT), scheme)));
            Optional<Question> question = method.ask("This is another method. ", printed, random);
            if (question.isPresent()) {
                return switch (kind) {
                    case WRITE -> new MethodQuestions(method).write();
                    case PURPOSE -> new MethodQuestions(method).purpose(false);
                    default -> question;
                };
            }
        }
        return Optional.empty();
    }
}
