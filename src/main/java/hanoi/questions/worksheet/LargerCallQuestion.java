package hanoi.questions.worksheet;

import hanoi.growth.Count;
import hanoi.growth.Counter;
import hanoi.growth.Proposal;
import hanoi.growth.Sizes;
import hanoi.puzzle.Run;
import hanoi.questions.Question;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;
import hanoi.text.UserError;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** "How many calls for a larger n", where the counts follow a rule that a student can find. Every count comes from a run. */
final class LargerCallQuestion {
    private static final int FIRST = 10;
    private static final int LAST_EXPONENTIAL = 16;
    private static final int LAST_LINEAR = 40;
    private static final int MAX_CALLS = 200_000;

    private final IntFunction<String> callOf;
    private final SortedMap<Integer, Long> counts;

    private LargerCallQuestion(IntFunction<String> callOf, SortedMap<Integer, Long> counts) {
        this.callOf = callOf;
        this.counts = counts;
    }

    /** Empty unless one whole number is the size of the run's problem. It is slow for a program, which is run for each n. */
    static Optional<LargerCallQuestion> of(Subject subject, ExamRun run) {
        SortedMap<Integer, Long> counts = new TreeMap<>();
        if (subject instanceof Subject.Lesson lesson) {
            IntStream.rangeClosed(FIRST, LAST_EXPONENTIAL)
                    .forEach(n -> counts.put(n, Count.ofTheLesson(n).calls().longValue()));
            String first =
                    Run.solving(lesson.puzzle()).trace().call(BigInteger.ONE).written();
            return Optional.of(new LargerCallQuestion(n -> first.replaceFirst("\\d+", String.valueOf(n)), counts));
        }
        if (!(subject instanceof ProgramSubject program)
                || !run.hasInnerCalls()
                || run.trace().program().methods().size() > 1) {
            return Optional.empty();
        }
        String sized = Proposal.callFor(program)
                .filter(call -> call.matches("\\w+\\(([^(){}]*, )?n(, [^(){}]*)?\\)"))
                .orElse(null);
        if (sized == null) {
            return Optional.empty();
        }
        try {
            Counter counter =
                    new Counter(program.sources(), sized, program.options().within(Duration.ofSeconds(2)));
            counter.count(Sizes.parse("n", FIRST + ".." + LAST_LINEAR), count -> {
                counts.put(count.n(), count.calls().longValue());
                return count.calls().longValue() < MAX_CALLS / 2 && (count.n() < LAST_EXPONENTIAL || isLinear(counts));
            });
            return Optional.of(new LargerCallQuestion(counter.call()::written, counts));
        } catch (UserError | IOException cannotBeCounted) {
            return Optional.empty();
        }
    }

    private static boolean isLinear(SortedMap<Integer, Long> counts) {
        return follows(counts, (before, last) -> 2 * last - before)
                && counts.values().stream().distinct().count() > 1;
    }

    /** Whether each count comes from the two before it by this rule. */
    private static boolean follows(SortedMap<Integer, Long> counts, LongBinaryOperator rule) {
        List<Long> all = List.copyOf(counts.values());
        return all.size() > LAST_EXPONENTIAL - FIRST
                && counts.lastKey() - FIRST + 1 == all.size()
                && IntStream.range(2, all.size())
                        .allMatch(i -> all.get(i) == rule.applyAsLong(all.get(i - 2), all.get(i - 1)));
    }

    Optional<Question> ask(Random random) {
        if (isLinear(counts)) {
            int n = counts.lastKey() - random.nextInt((counts.size() + 1) / 2);
            return Optional.of(question(
                    "",
                    n,
                    "Each time that the argument goes up by 1, the calls go up by " + (countOf(n) - countOf(n - 1))
                            + "."));
        }
        int n = FIRST + 3 + random.nextInt(LAST_EXPONENTIAL - FIRST - 2);
        if (follows(counts, (before, last) -> 2 * last + 1)) {
            return Optional.of(question(
                    given(n - 2),
                    n,
                    "Each count is twice the one before, plus 1: " + countOf(n - 1) + ", and then " + countOf(n)
                            + "."));
        }
        if (follows(counts, (before, last) -> before + last + 1)) {
            return Optional.of(question(
                    given(n - 3) + given(n - 2),
                    n,
                    "Each count is the sum of the two before, plus 1: " + countOf(n - 1) + ", and then " + countOf(n)
                            + "."));
        }
        return Optional.empty();
    }

    private long countOf(int n) {
        return Objects.requireNonNull(counts.get(n));
    }

    private String given(int n) {
        return callOf.apply(n) + " takes " + countOf(n) + " calls in all. ";
    }

    private Question question(String given, int n, String reason) {
        return new Question(
                        given + "Work out the total number of calls that " + callOf.apply(n)
                                + " takes, including the first. Give a reason for your answer.",
                        2,
                        new Question.Lines(List.of(countOf(n) + " calls.", reason), 2))
                .marked("1 for the number, and 1 for a rule that gives it.");
    }
}
