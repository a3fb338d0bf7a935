package hanoi.draw;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.trace.Call;
import hanoi.trace.Part;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The least and greatest depth of the stack, both exact, in each of some equal ranges of a run's steps. */
public record DepthProfile(List<Range> ranges, int greatest) {
    public record Range(int min, int max) {}

    /** Each step gets its own range if there are no more than {@code maxRanges} steps. */
    public static DepthProfile of(Trace trace, int maxRanges) {
        BigInteger steps = trace.steps().add(ONE);
        BigInteger count = steps.min(BigInteger.valueOf(Math.max(1, maxRanges)));
        // Neighbouring ranges start from the same few calls, so their parts are cached.
        Map<BigInteger, List<Part>> known = new HashMap<>();
        Function<Call, List<Part>> parts = call -> known.computeIfAbsent(
                call.number(), number -> call.innerCalls().signum() == 0 ? List.of() : trace.partsOf(call));
        Call main = trace.call(ZERO);
        List<Range> ranges = new ArrayList<>();
        Optional<IntUnaryOperator> stored = trace.storedDepths();
        for (long i = 0; i < count.longValue(); i++) {
            BigInteger first = steps.multiply(BigInteger.valueOf(i)).divide(count);
            BigInteger last =
                    steps.multiply(BigInteger.valueOf(i + 1)).divide(count).subtract(ONE);
            if (stored.isPresent()) {
                IntSummaryStatistics depths = IntStream.rangeClosed(first.intValue(), last.intValue())
                        .map(stored.get())
                        .summaryStatistics();
                ranges.add(new Range(depths.getMin(), depths.getMax()));
                continue;
            }
            Interval interval = new Interval(first, last, parts);
            Call enclosing = interval.innermostEnclosing(main);
            ranges.add(new Range(interval.min(enclosing), interval.max(enclosing, 0)));
        }
        return new DepthProfile(ranges, trace.greatestDepth());
    }

    private record Interval(BigInteger first, BigInteger last, Function<Call, List<Part>> parts) {
        Call innermostEnclosing(Call call) {
            Optional<Call> inner = callsIn(call).filter(this::isInside).findFirst();
            return inner.isPresent() ? innermostEnclosing(inner.get()) : call;
        }

        private boolean isInside(Call call) {
            return call.firstStep().compareTo(first) <= 0 && call.lastStep().compareTo(last) >= 0;
        }

        /** The enclosing call's depth, unless every step in the range is inside the calls that it makes. */
        int min(Call enclosing) {
            BigInteger inInnerCalls = ZERO;
            for (Call inner : callsIn(enclosing).toList()) {
                BigInteger end = inner.lastStep().min(last).add(ONE);
                inInnerCalls = inInnerCalls.add(end.subtract(inner.firstStep().max(first)));
            }
            return enclosing.depth() + (inInnerCalls.compareTo(last.subtract(first)) > 0 ? 1 : 0);
        }

        int max(Call call, int found) {
            if (call.firstStep().compareTo(first) >= 0 && call.lastStep().compareTo(last) <= 0) {
                return Math.max(found, call.greatestDepth());
            }
            int max = Math.max(found, call.depth());
            // Try the call with the fewest steps outside the range first: it is the quickest to reach an inner call
            // that lies wholly inside the range.
            for (Call inner : callsIn(call)
                    .sorted(Comparator.comparing(this::stepsOutside))
                    .toList()) {
                if (inner.greatestDepth() > max) {
                    max = max(inner, max);
                }
            }
            return max;
        }

        private BigInteger stepsOutside(Call call) {
            return first.subtract(call.firstStep())
                    .max(ZERO)
                    .add(call.lastStep().subtract(last).max(ZERO));
        }

        private Stream<Call> callsIn(Call call) {
            return parts.apply(call).stream()
                    .flatMap(part -> part instanceof Call inner ? Stream.of(inner) : Stream.empty())
                    .filter(inner -> inner.firstStep().compareTo(last) <= 0
                            && inner.lastStep().compareTo(first) >= 0);
        }
    }
}
