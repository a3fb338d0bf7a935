package hanoi.questions.predict;

import hanoi.source.syntax.Stage;
import hanoi.trace.Call;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Accepts any true stage of a call's working. For {@code 472 % 10 + sum(47)}, those include {@code 2 + sum(47)} and {@code 2+11}. */
public final class StageJudge {
    private static final int MAX_CALLS_SEARCHED = 2000;
    /** Such as "47 < 10 is false", "47<10 false" or "47 < 10 = false". */
    private static final Pattern TEST = Pattern.compile("(?i)(.*?)(?:\\s+is|\\s*(?:[-=]>|[:=→]))?\\s*\\b(true|false)");

    private final Trace trace;
    private final Call call;
    private final Stage stage;

    public StageJudge(Trace trace, Call call) {
        this.trace = trace;
        this.call = call;
        Map<String, Object> parameters = new HashMap<>();
        List<String> atTheEnd = trace.parametersAt(call, trace.stepAt(call.lastStep()));
        for (int i = 0; i < atTheEnd.size(); i++) {
            String name = call.method().parameters().get(i);
            // Only a parameter that never changes has a single value to substitute.
            if (atTheEnd.get(i).equals(call.arguments().get(i))) {
                valueOf(atTheEnd.get(i)).ifPresent(value -> parameters.put(name, value));
            }
        }
        stage = new Stage(parameters, this::resultOf);
    }

    /** Stages may be chained, as in {@code 2 + 11 = 13}. Then each must be true. */
    public boolean givesTheResult(String typed) {
        Object result = call.result() == null ? null : valueOf(call.result()).orElse(null);
        return result != null
                && Stream.of(typed.strip().replaceFirst("^=", "").split("(?<![=!<>])=(?!=)", -1))
                        .allMatch(part -> stage.valueOf(part)
                                .filter(value -> Stage.areSame(value, result))
                                .isPresent());
    }

    /** {@code expected} is such as {@code 6 <= 1 is false; 2 > 0 is true}. */
    public boolean areTheTests(String expected, String typed) {
        List<String> wanted = List.of(expected.split("; ", -1));
        List<String> given = List.of(typed.strip().split("(?i)(?<=true|false)\\s*[;,]\\s*"));
        return wanted.size() == given.size()
                && IntStream.range(0, wanted.size()).allMatch(i -> isTheTest(wanted.get(i), given.get(i)));
    }

    private boolean isTheTest(String expected, String typed) {
        Matcher wanted = TEST.matcher(expected);
        Matcher given = TEST.matcher(typed);
        return wanted.matches()
                && given.matches()
                && wanted.group(2).equalsIgnoreCase(given.group(2))
                && (given.group(1).isBlank() || stage.areSameTest(given.group(1), wanted.group(1)));
    }

    /** Looks up a result among this call and the calls inside it. Empty if no call has these arguments, or if two such calls disagree. */
    private Optional<Object> resultOf(String method, List<Object> arguments) {
        int inside =
                call.innerCalls().min(BigInteger.valueOf(MAX_CALLS_SEARCHED)).intValue();
        List<String> results = IntStream.rangeClosed(0, inside)
                .mapToObj(offset -> trace.call(call.number().add(BigInteger.valueOf(offset))))
                .filter(other -> other.method().name().equals(method) && hasArguments(other, arguments))
                .map(other -> String.valueOf(other.result()))
                .distinct()
                .toList();
        return results.size() == 1 ? valueOf(results.get(0)) : Optional.empty();
    }

    private static boolean hasArguments(Call other, List<Object> arguments) {
        return other.arguments().size() == arguments.size()
                && IntStream.range(0, arguments.size())
                        .allMatch(i -> valueOf(other.arguments().get(i))
                                .filter(own -> Stage.areSame(own, arguments.get(i)))
                                .isPresent());
    }

    /** A value is written without the L of a long. */
    private static Optional<Object> valueOf(String written) {
        return Stage.LITERALS.valueOf(written).or(() -> Stage.LITERALS.valueOf(written + "L"));
    }
}
