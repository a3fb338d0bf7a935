package hanoi.grading.reference;

import hanoi.exercise.Rules;
import hanoi.fix.Fix;
import hanoi.grading.CaseResult;
import hanoi.grading.Criterion;
import hanoi.grading.Decisions;
import hanoi.grading.Grade;
import hanoi.grading.Leeway;
import hanoi.grading.Mark;
import hanoi.grading.OpenQuestion;
import hanoi.grading.PartResult;
import hanoi.hints.Hints;
import hanoi.source.SourceLine;
import hanoi.source.syntax.CaseCall;
import hanoi.subject.RunOutcome;
import hanoi.subject.Status;
import hanoi.text.Message;
import hanoi.text.Numbers;
import hanoi.text.Words;
import hanoi.values.ValueText;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The verdict on one method of an answer. It follows from the evidence and the teacher's decisions, and runs nothing. */
final class PartVerdict {
    /** The best first. */
    private static final List<Grade> RANKING = List.of(
            Grade.CORRECT,
            Grade.UNDECIDED,
            Grade.TOO_SLOW,
            Grade.NOT_RECURSIVE,
            Grade.UNREADABLE,
            Grade.MISSING,
            Grade.WRONG);

    static final Comparator<PartVerdict> WORST_FIRST = Comparator.comparing(
                    (PartVerdict each) -> each.status != Status.COMPILE_ERROR)
            .thenComparing(each -> !each.brokeOff())
            .thenComparingInt(each -> -RANKING.indexOf(each.grade));

    final Evidence found;
    final Map<Leeway, OpenQuestion> questions = new EnumMap<>(Leeway.class);
    Grade grade = Grade.CORRECT;
    Status status = Status.FINISHED;
    Message summary = Message.of("");
    Optional<SourceLine> suspect = Optional.empty();

    Hints hints = Hints.NONE;

    private final Decisions decisions;

    PartVerdict(Evidence found, Decisions decisions) {
        this.found = found;
        this.decisions = decisions;
        if (found.obstacle.isPresent()) {
            RunOutcome why = found.obstacle.get().why();
            grade = found.obstacle.get().grade();
            status = why.status();
            summary = why.explanation();
            suspect = why.line();
            return;
        }
        findQuestions();
        Optional<TriedCase> failure =
                firstMistake().or(() -> Evidence.worstOf(found.cases.stream().filter(each -> creditFor(each) < 1)));
        if (found.isConstant) {
            grade = Grade.WRONG;
            summary = failure.map(this::inWords)
                    .orElse(Message.of("Its result is written out."))
                    .then(" It works nothing out, so no case counts.");
        } else if (failure.isPresent()) {
            fail(failure.get());
        } else {
            judgeRightResults();
        }
    }

    /** The case that is reported, if any gives something wrong when it is run by itself. */
    Optional<TriedCase> firstMistake() {
        return Evidence.worstOf(found.cases.stream().filter(TriedCase::isWrong))
                .or(() -> Evidence.worstOf(
                        found.cases.stream().filter(each -> mistakeIn(each).isPresent())));
    }

    /** The case that hints speak of. */
    Optional<TriedCase> firstVisibleMistake() {
        return Evidence.worstOf(found.cases.stream()
                .filter(each -> !each.hidden() && mistakeIn(each).isPresent()));
    }

    private void findQuestions() {
        for (Leeway kind : Leeway.values()) {
            List<Difference> all =
                    found.cases.stream().flatMap(each -> ofKind(each, kind)).toList();
            // Where the task asks for efficiency, it has answered this question.
            if (!all.isEmpty() && !found.isConstant && !(kind == Leeway.TIME && found.tooSlow.isPresent())) {
                TriedCase first = Evidence.worstOf(found.cases.stream()
                                .filter(each -> ofKind(each, kind).findAny().isPresent()))
                        .orElseThrow();
                String example = found.names.asSubject(first.call()) + " "
                        + ofKind(first, kind).findFirst().orElseThrow().besideTheModel() + ".";
                String own =
                        all.stream().map(difference -> difference.texts().got()).collect(Collectors.joining("\n"));
                ask(kind, all.stream().anyMatch(Difference::isParticular) ? own : "", example);
            }
        }
        if (found.recursion == Probes.Recursion.DOUBTFUL) {
            ask(Leeway.RECURSION, found.fingerprint, "");
        }
    }

    private static Stream<Difference> ofKind(TriedCase tried, Leeway kind) {
        // A case that is wrong anyway raises no question.
        return tried.differences().stream()
                .filter(difference -> !tried.isWrong() && difference.leeway().equals(Optional.of(kind)));
    }

    /** Answers share a question only if they have the same {@code particulars}. */
    private void ask(Leeway kind, String particulars, String example) {
        questions.put(
                kind,
                new OpenQuestion(
                        found.part.name(),
                        kind,
                        particulars.isEmpty() ? "" : Integer.toHexString(particulars.hashCode()),
                        example));
    }

    /** The questions that the teacher has not decided. */
    List<OpenQuestion> open() {
        return questions.values().stream()
                .filter(question -> decisions.on(question).isEmpty())
                .toList();
    }

    private String openInWords() {
        return open().stream()
                .map(question -> question.kind().description() + ".")
                .collect(Collectors.joining(" "));
    }

    private boolean isRejected(Leeway kind) {
        return questions.containsKey(kind) && !decisions.on(questions.get(kind)).orElse(true);
    }

    private Optional<Difference> mistakeIn(TriedCase tried) {
        return tried.differences().stream()
                .filter(difference -> difference.leeway().map(this::isRejected).orElse(true))
                .findFirst();
    }

    /** An open question costs nothing so far. A case that is right only the first time earns half. */
    private double creditFor(TriedCase tried) {
        if (mistakeIn(tried).isPresent()) {
            return 0;
        }
        return tried.secondTime().isPresent() ? 0.5 : 1;
    }

    private void fail(TriedCase failure) {
        grade = Grade.WRONG;
        status = failure.breakOff().map(RunOutcome::status).orElse(Status.FINISHED);
        long passed = found.cases.stream().filter(each -> creditFor(each) == 1).count();
        summary = inWords(failure)
                .then(" It passes " + passed + " of " + Numbers.plural(found.cases.size(), "case") + ".");
        hints = found.hints;
        suspect = hints.fix().map(Fix::line);
    }

    private Message inWords(TriedCase failure) {
        if (mistakeIn(failure).isEmpty()) {
            String how = failure.hidden()
                    ? "a hidden case goes wrong"
                    : found.names.written(failure.call()) + " "
                            + failure.secondTime().orElseThrow().inWords();
            return Message.of("It is right only the first time that it is called. After another call, " + how
                    + ". A field keeps its value from one call to the next.");
        }
        if (failure.hidden()) {
            return Message.of(
                    failure.breakOff().isPresent() ? "It breaks off in a hidden case." : "It fails a hidden case.");
        }
        if (failure.breakOff().isPresent()) {
            return Message.of("In " + found.names.written(failure.call()) + ": ")
                    .then(failure.breakOff().get().explanation());
        }
        return Message.of(found.names.asSubject(failure.call()) + " "
                + mistakeIn(failure).orElseThrow().inWords() + ".");
    }

    private void judgeRightResults() {
        String right =
                found.cases.size() == 1 ? "The one case is right" : "All " + found.cases.size() + " cases are right";
        if (!open().isEmpty()) {
            grade = Grade.UNDECIDED;
            summary = Message.of(openInWords() + " The teacher decides whether the task allows that.");
            if (found.hints.fix().isPresent()) {
                hints = found.hints.onlyIf("If that is a mistake,");
                suspect = hints.fix().map(Fix::line);
            }
        } else if (asksForRecursion() && !recurses()) {
            grade = Grade.NOT_RECURSIVE;
            suspect = found.loop;
            summary = Message.of(right + ", but "
                    + switch (found.recursion) {
                        case FORBIDDEN_LOOP -> "it has a loop at " + found.placeOfLoop + ". The task allows no loop.";
                        case NONE -> "no method calls itself in any of them. The task is to use recursion.";
                        default -> "its recursive calls do not do the work. The task is to use recursion.";
                    });
        } else if (found.tooSlow.isPresent()) {
            grade = Grade.TOO_SLOW;
            boolean allFinish =
                    found.cases.stream().allMatch(each -> each.breakOff().isEmpty());
            summary = Message.of((allFinish ? right : "It is right wherever it finishes") + ", but "
                    + found.tooSlow.get() + ". The task is to be efficient.");
        } else {
            summary = Message.of(right + ".");
        }
    }

    private boolean asksForRecursion() {
        return found.part.has(ModelPart.Trait.RECURSIVE) || found.part.rules().has(Rules.Rule.NO_LOOPS);
    }

    boolean recurses() {
        return switch (found.recursion) {
            case DOES_THE_WORK -> true;
            case DOUBTFUL -> !isRejected(Leeway.RECURSION);
            case NONE -> !found.part.has(ModelPart.Trait.RECURSIVE) && asksForRecursion();
            case TOKEN, FORBIDDEN_LOOP -> false;
        };
    }

    boolean brokeOff() {
        return status != Status.FINISHED && status != Status.NOT_STARTED;
    }

    PartResult asResult(double weight) {
        Map<Criterion, Double> shares = new EnumMap<>(Criterion.class);
        if (status == Status.COMPILE_ERROR) {
            shares.put(Criterion.COMPILES, 0.0);
        } else if (found.obstacle.isEmpty()) {
            shares.put(Criterion.COMPILES, found.compiles ? 1.0 : 0);
            if (asksForRecursion() && open().stream().noneMatch(question -> question.kind() == Leeway.RECURSION)) {
                shares.put(Criterion.RECURSIVE, recurses() ? 1.0 : 0);
            }
            double credit = found.isConstant
                    ? 0
                    : found.cases.stream()
                            .mapToDouble(this::creditFor)
                            .average()
                            .orElseThrow();
            shares.put(Criterion.CASES, found.tooSlow.isPresent() ? credit / 2 : credit);
        }
        boolean isJudged = grade != Grade.UNDECIDED && (brokeOff() || grade != Grade.UNREADABLE);
        return new PartResult(
                found.part.name(),
                weight,
                Words.of(brokeOff() ? status : grade),
                mistake(),
                new PartResult.Earned(shares, asksForRecursion(), isJudged),
                caseResults(),
                Mark.NONE);
    }

    private Optional<String> mistake() {
        String method = found.part.name();
        if (status == Status.COMPILE_ERROR) {
            return Optional.of(method + " does not compile.");
        }
        if (hints.fix().isPresent() && grade == Grade.WRONG) {
            return Optional.of("In " + method + ": " + hints.fix().get().kind().sentence);
        }
        if (brokeOff()) {
            String how = switch (status) {
                case CRASHED -> " crashes.";
                case ENDLESS -> " does not finish.";
                case NEEDS_INPUT -> " reads more input than it is given.";
                default -> " was not run.";
            };
            return Optional.of((method + how + " " + hints.kind()).strip());
        }
        return switch (grade) {
            case CORRECT -> Optional.empty();
            case WRONG -> Optional.of(wrongCase());
            case UNDECIDED -> Optional.of("For you to decide, in " + method + ": " + openInWords());
            case NOT_RECURSIVE -> Optional.of(method + " gives the right results, but recursion does not do the work.");
            case TOO_SLOW -> Optional.of(method + " is right, but not efficient.");
            case MISSING -> Optional.of(method + " is missing.");
            default -> Optional.of("The cases cannot call " + method + ".");
        };
    }

    private String wrongCase() {
        if (found.isConstant) {
            return found.part.name() + " works nothing out.";
        }
        return caseResults().stream()
                .filter(each -> each.state() == CaseResult.State.FAILED && !each.hidden())
                .findFirst()
                .map(each -> each.call() + " gives " + ValueText.shortened(each.got(), 60) + ", not "
                        + ValueText.shortened(each.expected(), 60) + ".")
                .orElse(found.part.name() + " fails only hidden cases.");
    }

    private List<CaseResult> caseResults() {
        if (found.obstacle.isPresent()) {
            return found.part.cases().stated().stream()
                    .map(each -> resultOf(
                            each.call(),
                            new Difference.Texts(found.part.checker().expectedText(each), "not run"),
                            CaseResult.State.NOT_RUN,
                            each.hidden()))
                    .toList();
        }
        return found.cases.stream()
                .map(each -> resultOf(each.call(), each.texts(), stateOf(each), each.hidden()))
                .toList();
    }

    /** A case that differs has passed only once the teacher has accepted that. */
    private CaseResult.State stateOf(TriedCase tried) {
        if (creditFor(tried) < 1) {
            return CaseResult.State.FAILED;
        }
        boolean isAccepted = tried.differences().stream()
                .map(difference -> questions.get(difference.leeway().orElseThrow()))
                .allMatch(question -> question != null && decisions.on(question).isPresent());
        return isAccepted ? CaseResult.State.PASSED : CaseResult.State.UNDECIDED;
    }

    private CaseResult resultOf(CaseCall call, Difference.Texts texts, CaseResult.State state, boolean hidden) {
        return new CaseResult(
                found.names.written(call),
                texts.expected(),
                texts.got(),
                state,
                hidden,
                found.names.opening(call, found.helpers),
                texts.pictures());
    }
}
