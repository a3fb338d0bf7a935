package hanoi.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.source.compile.Compilers;
import hanoi.trace.Contents;
import hanoi.trace.LiveMethod;
import hanoi.trace.Memory;
import hanoi.trace.Moment;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The recorder and the JDK's debugger must see the same lines, the same values and the same output. {@code -Drounds=50} tries more. */
class DebuggerAgreementTest {
    @TempDir
    Path folder;

    static Stream<Arguments> programs() throws IOException {
        List<Arguments> programs = new ArrayList<>();
        for (Compilers compiler : Compilers.values()) {
            programs.add(
                    Arguments.of(compiler, Files.readString(Path.of("src/test/resources/tracing/everything.java"))));
            for (int seed = 0; seed < Integer.getInteger("rounds", 1); seed++) {
                programs.add(Arguments.of(
                        compiler,
                        new RandomPrograms(seed * 31L + compiler.name().length()).withData()));
            }
        }
        return programs.stream();
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("programs")
    void theSameValuesAtTheSameLines(Compilers compiler, String source) throws Exception {
        Debugger.Run debugged = Debugger.step(source, compiler, folder, Integer.MAX_VALUE);
        Trace trace = LineRecordings.of(source, compiler);
        assertThat(LineRecordings.outputOf(trace))
                .isEqualTo(debugged.output().lines().toList());

        List<Visit> ours = visitsOf(trace).stream()
                .filter(each -> !isMadeUp(each.line(), source))
                .toList();
        List<Debugger.Stop> stops = debugged.stops().stream()
                .filter(stop -> !isMadeUp(stop.line(), source))
                .toList();
        int compared = 0;
        int visit = -1;
        Map<Integer, Integer> lineAtDepth = new HashMap<>();
        for (int i = 0; i < stops.size(); i++) {
            Debugger.Stop stop = stops.get(i);
            boolean isNewFrame = stop.isFirstInstruction()
                    && (i == 0
                            || stops.get(i - 1).depth() != stop.depth()
                            || !stops.get(i - 1).method().equals(stop.method())
                            || stop.method().startsWith("lambda"));
            if (!isNewFrame && stop.line() == lineAtDepth.get(stop.depth())) {
                continue;
            }
            lineAtDepth.put(stop.depth(), stop.line());
            Visit next = ours.get(++visit);
            String where = "stop " + i + " at line " + stop.line() + ": "
                    + source.lines().skip(stop.line() - 1L).findFirst().orElseThrow();
            assertThat(List.of(next.depth(), next.line())).as(where).isEqualTo(List.of(stop.depth(), stop.line()));
            // The debugger's "before this line" is our "after the row before", unless a call has returned in between.
            if (next.before().running().depth() == stop.depth()) {
                assertThat(textsOf(next.before().running().variables(), next.before()))
                        .as(where)
                        .containsAllEntriesOf(stop.variables());
                assertThat(textsOf(next.before().fields(), next.before()))
                        .as(where)
                        .containsAllEntriesOf(stop.statics());
                Set<String> outOfScope =
                        new HashSet<>(next.before().running().variables().keySet());
                outOfScope.removeAll(stop.variables().keySet());
                outOfScope.remove("this");
                assertThat(outOfScope)
                        .as(where)
                        .isSubsetOf(next.before().changes().keySet());
                compared++;
            }
        }
        assertThat(ours).hasSize(visit + 1);
        assertThat(compared).isGreaterThan(ours.size() / 2).isGreaterThan(50);
    }

    /** The debugger also steps through what the compiler has made up, such as a default constructor, at its class's first line. */
    private static boolean isMadeUp(int line, String source) {
        return line <= 1
                || source.lines()
                        .skip(line - 1L)
                        .findFirst()
                        .orElseThrow()
                        .matches(".*\\b(class Node \\{ int|record|enum) .*");
    }

    /** A method comes to a line from another line, or starts there. */
    private record Visit(int depth, int line, Moment before) {}

    private static List<Visit> visitsOf(Trace trace) {
        List<Visit> visits = new ArrayList<>();
        Map<Integer, Integer> lineAtDepth = new HashMap<>();
        Moment before = null;
        for (Moment row : LineRecordings.rowsOf(trace)) {
            LiveMethod running = row.running();
            if (row.kind() == Moment.Kind.START) {
                lineAtDepth.remove(running.depth());
            } else if (row.methods().get(0).name().equals("main")
                    && !Objects.equals(lineAtDepth.put(running.depth(), running.line()), running.line())) {
                visits.add(new Visit(running.depth(), running.line(), before));
            }
            before = row;
        }
        return visits;
    }

    private static Map<String, String> textsOf(Map<String, Value> values, Memory memory) {
        Map<String, String> texts = new TreeMap<>();
        values.forEach((name, value) -> texts.put(name, textOf(value, memory, 0)));
        return texts;
    }

    private static String textOf(Value value, Memory memory, int depth) {
        if (value instanceof Value.Plain plain) {
            return plain.kind() == Value.Kind.OTHER && !plain.text().matches("[A-Z]+") ? "opaque" : plain.text();
        }
        Contents contents = memory.contentsOf((Value.Reference) value).orElseThrow();
        if (contents.shape() == Contents.Shape.TEXT) {
            return textOf(contents.values().get(0), memory, depth);
        }
        return depth == Debugger.DEPTH_SHOWN
                ? "…"
                : contents.values().stream()
                        .map(cell -> textOf(cell, memory, depth + 1))
                        .toList()
                        .toString();
    }
}
