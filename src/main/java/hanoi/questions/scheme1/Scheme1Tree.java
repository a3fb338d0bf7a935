package hanoi.questions.scheme1;

import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import hanoi.questions.Question;
import hanoi.questions.RandomChoice;
import hanoi.trace.Call;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The question that is a recursion tree to complete. */
record Scheme1Tree(Trace trace) {
    private static final int MAX_CALLS = 15;
    private static final int MAX_LEVELS = 8;
    // About as many characters as fit across a page.
    private static final int MAX_CHARACTERS = 112;

    /** The calls with the largest trees that fit on paper. */
    List<Call> roots(List<Call> calls) {
        List<Call> fitting = calls.stream().filter(this::fitsOnPaper).toList();
        BigInteger max = fitting.stream()
                .map(Call::innerCalls)
                .max(Comparator.naturalOrder())
                .orElse(ZERO);
        return fitting.stream().filter(call -> call.innerCalls().equals(max)).toList();
    }

    private boolean fitsOnPaper(Call call) {
        boolean rightSize =
                call.innerCalls().compareTo(TWO) >= 0 && call.innerCalls().compareTo(BigInteger.valueOf(MAX_CALLS)) < 0;
        if (!call.finished() || !rightSize || call.greatestDepth() - call.depth() >= MAX_LEVELS) {
            return false;
        }
        int longest =
                within(call).map(this::label).mapToInt(String::length).max().orElse(0);
        return nodeOf(call, Set.of()).leaves() * (longest + 1) <= MAX_CHARACTERS;
    }

    Question ask(Call root, Random random) {
        List<Call> inner = within(root).skip(1).toList();
        Set<Call> blank = Set.copyOf(RandomChoice.some(inner, (2 * inner.size() + 2) / 3, random));
        return new Question(
                "Complete the recursion tree of " + root.written() + ". A box holds a call's arguments"
                        + (root.result() == null ? "" : " and what it returns")
                        + ", and the calls that it makes are under it, from left to right.",
                (blank.size() + 1) / 2,
                nodeOf(root, blank));
    }

    private Stream<Call> within(Call root) {
        return IntStream.rangeClosed(0, root.innerCalls().intValue())
                .mapToObj(i -> trace.call(root.number().add(BigInteger.valueOf(i))));
    }

    private Question.Node nodeOf(Call call, Set<Call> blank) {
        return new Question.Node(
                new Question.Cell(label(call), blank.contains(call)),
                within(call)
                        .filter(inner -> inner.caller().equals(call.number()))
                        .map(inner -> nodeOf(inner, blank))
                        .toList());
    }

    private String label(Call call) {
        int start =
                trace.program().methods().size() > 1 ? 0 : call.method().name().length();
        return call.written().substring(start) + (call.result() == null ? "" : " = " + Call.visible(call.result()));
    }
}
