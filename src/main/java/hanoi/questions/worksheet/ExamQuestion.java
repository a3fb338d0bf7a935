package hanoi.questions.worksheet;

import hanoi.questions.Question;
import hanoi.trace.Call;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A question, with the facts that its text reveals and the facts that its answer needs. On one sheet, no question may
 * reveal what another asks for.
 */
record ExamQuestion(Question question, Set<Fact> tells, Set<Fact> asks) {
    /** More calls than any question asks about. */
    private static final int MAX_CALLS = 100;

    enum Topic {
        /** Which calls a call makes. */
        CALLS,
        RESULT,
        /** How many calls it makes in all, and how deep they go. */
        COUNTS
    }

    record Fact(Topic topic, String call) {}

    /** A question that reveals no facts, and asks for these topics of every call of the run. */
    static ExamQuestion of(Question question, ExamRun run, Topic... topics) {
        return upTo(run.root().lastStep(), question, run, topics);
    }

    /** The same, for a question that stops at a step. */
    static ExamQuestion upTo(BigInteger step, Question question, ExamRun run, Topic... topics) {
        Set<Fact> asks = new HashSet<>();
        for (Topic topic : topics) {
            run.calls(MAX_CALLS).stream()
                    .filter(call -> (topic == Topic.RESULT ? call.lastStep() : call.firstStep()).compareTo(step) <= 0)
                    .forEach(call -> asks.add(factOf(topic, call, run)));
        }
        return new ExamQuestion(question, Set.of(), asks);
    }

    /**
     * A question about the root alone. Its answer also counts as revealed, which keeps it off a sheet with a longer
     * question that has the same answer.
     */
    static ExamQuestion ofRoot(Question question, ExamRun run, Topic topic) {
        Set<Fact> fact = Set.of(factOf(topic, run.root(), run));
        return new ExamQuestion(question, fact, fact);
    }

    /** Marks the counts as revealed, since a student can count the rows of a table or the boxes of a tree. */
    ExamQuestion revealingCounts(ExamRun run) {
        return telling(Topic.COUNTS, List.of(run.root()), run);
    }

    ExamQuestion telling(Topic topic, List<Call> calls, ExamRun run) {
        Set<Fact> all = new HashSet<>(tells);
        calls.forEach(call -> all.add(factOf(topic, call, run)));
        return new ExamQuestion(question, all, asks);
    }

    boolean clashesWith(ExamQuestion other) {
        return !Collections.disjoint(tells, other.asks) || !Collections.disjoint(asks, other.tells);
    }

    /** A result depends on what an array holds, but the calls of a sort are alike for all arrays of one length. */
    private static Fact factOf(Topic topic, Call call, ExamRun run) {
        return new Fact(topic, topic == Topic.RESULT || call.isMain() ? call.written() : run.label(call));
    }
}
