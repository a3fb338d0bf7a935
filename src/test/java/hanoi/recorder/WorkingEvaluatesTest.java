package hanoi.recorder;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.source.compile.Compilers;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.trace.Trace;
import hanoi.trace.Working;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Java itself evaluates each substituted expression, test and assignment, and must get what was recorded. */
class WorkingEvaluatesTest {
    private static final int MAX_CLAIMS = 1500;

    static Stream<Arguments> programs() {
        return IntStream.range(0, Integer.getInteger("rounds", 1))
                .boxed()
                .flatMap(seed -> Stream.of(Compilers.values())
                        .map(compiler -> Arguments.of(
                                compiler, seed * 7 + compiler.name().length())));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void eachWorkingEvaluatesToItsResult(Compilers compiler, int seed) {
        Trace trace = LineRecordings.of(new RandomPrograms(seed).withExpressions(), compiler);
        Detail detail = trace.detail().orElseThrow();
        Map<String, String> claims = new LinkedHashMap<>();
        List<String> withNames = new ArrayList<>();
        for (int number = 1; number <= trace.calls().intValue(); number++) {
            Working working = detail.workingOf(trace.call(BigInteger.valueOf(number)), detail.end());
            assertThat(working.substituted()).as(working.written()).isNotEmpty().doesNotContain("f1", "f2");
            // An element whose index comes from a call is written out, as a[at(3)].
            if (!claim(claims, working.substituted(), working.result())
                    && !working.substituted().contains("a[at(")) {
                withNames.add(working.substituted());
            }
        }
        // A name stays where a compiler has left code out. Eclipse's does so more often.
        assertThat(withNames)
                .hasSizeLessThanOrEqualTo(
                        compiler == Compilers.JAVAC ? 0 : trace.calls().intValue() / 5);
        for (Moment row : LineRecordings.rowsOf(trace)) {
            row.notes().stream()
                    .filter(note -> !note.working().isEmpty())
                    .forEach(note -> claim(claims, note.working(), note.value()));
        }
        assertThat(claims).hasSizeGreaterThan(100);

        List<String> expressions = claims.keySet().stream().limit(MAX_CLAIMS).toList();
        String checks = expressions.stream()
                .map(text -> "System.out.println(String.valueOf(" + text + ").equals(String.valueOf(" + claims.get(text)
                        + ")));")
                .collect(joining("\n"));
        List<String> verdicts = LineRecordings.outputOf(LineRecordings.of(
                "class Check { static int at(int i) { return Math.floorMod(i, 4); } public static void main(String[] x) {\n"
                        + checks + "}}",
                Compilers.JAVAC));
        assertThat(verdicts).hasSameSizeAs(expressions);
        assertThat(IntStream.range(0, verdicts.size())
                        .filter(i -> !verdicts.get(i).equals("true"))
                        .mapToObj(i -> expressions.get(i) + " is not " + claims.get(expressions.get(i))))
                .isEmpty();
    }

    /** Returns false if the expression still has one of the program's names. */
    private static boolean claim(Map<String, String> claims, String expression, String result) {
        String withoutStrings = expression.replaceAll("\"(\\\\.|[^\"\\\\])*\"|'.'", "");
        if (Pattern.compile("\\b(n|m|a|count|rest|TEN|f\\d+)\\b")
                .matcher(withoutStrings)
                .find()) {
            return false;
        }
        String literal = result.matches("-?\\d{10,}") ? result + "L" : result;
        assertThat(claims.getOrDefault(expression, literal)).as(expression).isEqualTo(literal);
        claims.put(expression, literal);
        return true;
    }
}
