package hanoi.draw.tree;

import hanoi.trace.Call;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Labels that have only the arguments which change, so that the shape of a large tree can be seen. The first call keeps its whole label.
 *
 * @param arguments their places among the parameters
 * @param hasResults whether each result is still written on its edge
 */
public record ShortLabels(List<Integer> arguments, boolean hasResults) {
    private static final int CALLS_SAMPLED = 60;

    /** Empty if the calls are of several methods, or if no argument tells them apart. */
    static Optional<ShortLabels> of(Trace trace) {
        List<Call> calls = IntStream.rangeClosed(
                        1, trace.calls().min(BigInteger.valueOf(CALLS_SAMPLED)).intValue())
                .mapToObj(number -> trace.call(BigInteger.valueOf(number)))
                .toList();
        if (calls.stream().map(Call::method).distinct().count() != 1) {
            return Optional.empty();
        }
        List<List<String>> labels = calls.stream().map(trace::changingLabels).toList();
        List<Integer> changing = IntStream.range(
                        0, labels.stream().mapToInt(List::size).min().orElseThrow())
                .filter(i -> labels.stream().map(each -> each.get(i)).distinct().count() > 1)
                .boxed()
                .toList();
        List<Integer> numbers = changing.stream()
                .filter(i -> labels.stream().allMatch(each -> each.get(i).matches("-?\\d+")))
                .toList();
        if (numbers.size() > 1 && numbers.size() < changing.size() && !tellSiblingsApart(numbers, calls, trace)) {
            // The one with the fewest values then shows the shape as well as all of them do.
            Comparator<Integer> byValues = Comparator.comparing(
                    i -> labels.stream().map(each -> each.get(i)).distinct().count());
            return Optional.of(new ShortLabels(List.of(Collections.min(numbers, byValues)), true));
        }
        return changing.isEmpty()
                ? Optional.empty()
                : Optional.of(new ShortLabels(numbers.isEmpty() ? changing : numbers, true));
    }

    private static boolean tellSiblingsApart(List<Integer> arguments, List<Call> calls, Trace trace) {
        List<List<String>> siblings = calls.stream()
                .filter(call -> call.depth() == 2)
                .map(call -> new ShortLabels(arguments, true).among(trace.changingLabels(call)))
                .toList();
        return Set.copyOf(siblings).size() == siblings.size();
    }

    ShortLabels withoutResults() {
        return new ShortLabels(arguments, false);
    }

    /** Of all the labels of a call's arguments. */
    List<String> among(List<String> labels) {
        return arguments.stream()
                .filter(i -> i < labels.size())
                .map(labels::get)
                .toList();
    }

    /** Such as {@code boxes show n}. */
    public String inWords(Trace trace) {
        Call first = trace.call(BigInteger.ONE);
        List<String> names = first.method().parameters();
        return trace.changingLabels(first).size() == names.size()
                ? "boxes show " + String.join(", ", among(names))
                : "boxes show what changes";
    }
}
