package hanoi.export;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Game;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Run;
import hanoi.table.Sentence;
import hanoi.trace.Call;
import hanoi.trace.Frame;
import hanoi.trace.Step;
import java.io.IOException;
import java.io.Writer;

/** One step for a program to read. Counts that can pass 2^53 are strings, because many JSON readers would round them. */
final class StateJson {
    private StateJson() {}

    static void write(Run run, Step step, Writer out) throws IOException {
        try (JsonGenerator json = Json.on(out)) {
            json.writeStartObject();
            json.writeStringField("step", step.number().toString());
            json.writeStringField("steps", run.trace().steps().toString());
            json.writeStringField("event", step.event().word());
            json.writeStringField("moves", step.moves().toString());
            json.writeStringField("calls", step.calls().toString());
            json.writeNumberField("depth", step.depth());
            json.writeStringField("output", step.output());
            json.writeStringField("sentence", Sentence.of(run, step));
            if (run.game().isPresent()) {
                writePegs(run.game().get(), step, json);
            }
            json.writeArrayFieldStart("stack");
            for (Frame frame : step.stack().subList(1, step.stack().size())) {
                writeFrame(frame, step, json);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        out.write('\n');
    }

    private static void writePegs(Game game, Step step, JsonGenerator json) throws IOException {
        Board board = game.boardAfter(step.moves());
        json.writeObjectFieldStart("pegs");
        for (Peg peg : Peg.values()) {
            int[] sizes = board.tower(peg).disks().stream().mapToInt(Disk::size).toArray();
            json.writeFieldName(game.puzzle().names().of(peg));
            json.writeArray(sizes, 0, sizes.length);
        }
        json.writeEndObject();
    }

    private static void writeFrame(Frame frame, Step step, JsonGenerator json) throws IOException {
        Call call = frame.call();
        json.writeStartObject();
        json.writeStringField("call", call.number().toString());
        json.writeStringField("method", call.method().name());
        json.writeNumberField("line", frame.line());
        json.writeObjectFieldStart("arguments");
        for (int i = 0; i < call.arguments().size(); i++) {
            json.writeStringField(
                    call.method().parameters().get(i), call.arguments().get(i));
        }
        json.writeEndObject();
        if (call.result() != null && call.lastStep().equals(step.number())) {
            json.writeStringField("returns", call.result());
        }
        json.writeEndObject();
    }
}
