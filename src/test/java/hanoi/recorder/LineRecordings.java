package hanoi.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.recorder.child.protocol.RunLimits;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.launch.Recorder;
import hanoi.recorder.working.RecordedLines;
import hanoi.source.compile.CompileResult;
import hanoi.source.compile.Compilers;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Records a source with its lines, with either compiler. */
public final class LineRecordings {
    private LineRecordings() {}

    static SourceFile fileOf(String source) {
        return new SourceFile("Student.java", source);
    }

    public static Trace of(String source, Compilers compiler) {
        CompileResult compiled = compiler.compileOneTokenPerLine(List.of(fileOf(source)));
        assertThat(compiled.errors()).as(source).isEmpty();
        try (Recorder recorder = new Recorder(Optional.empty())) {
            InstrumentedProgram program = InstrumentedProgram.withLines(compiled, fileOf(source));
            return recorder.record(
                            program, program.entryPoints().get(0), "", List.of(), RunLimits.of(Duration.ofSeconds(30)))
                    .trace(piece -> 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Moment> rowsOf(Trace trace) {
        Detail detail = trace.detail().orElseThrow();
        return IntStream.rangeClosed(1, detail.rows().intValue())
                .mapToObj(row -> detail.row(BigInteger.valueOf(row)))
                .toList();
    }

    static List<String> outputOf(Trace trace) {
        int lines = trace.stepAt(trace.steps()).lines().intValue();
        return IntStream.rangeClosed(1, lines)
                .mapToObj(line -> trace.wholeLine(BigInteger.valueOf(line)))
                .toList();
    }

    public static RecordedLines linesOf(Trace trace) {
        return ((RecordedDetail) trace.detail().orElseThrow()).lines;
    }
}
