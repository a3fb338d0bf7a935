package hanoi.export;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.drawing.Drawing;
import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Game;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Run;
import hanoi.table.Now;
import hanoi.table.Sentence;
import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.FoldedStack;
import hanoi.trace.Frame;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Value;
import hanoi.values.LiveMethods;
import hanoi.values.ValueText;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.Optional;

/** One step for a program to read. Counts that can pass 2^53 are strings, because many JSON readers would round them. */
final class StateJson {
    private static final int MAX_VALUE_LENGTH = 200_000;

    private StateJson() {}

    static void write(Run run, Now shown, Writer out) throws IOException {
        Now now = Now.at(run.trace().withBareText(), shown.position());
        Step step = now.step();
        try (JsonGenerator json = Json.on(out)) {
            json.writeStartObject();
            json.writeStringField("step", now.position().toString());
            json.writeStringField("steps", run.trace().steps().toString());
            json.writeStringField(
                    "event", now.position().isLine() ? "line" : step.event().word());
            json.writeStringField("moves", step.moves().toString());
            json.writeStringField("calls", step.calls().toString());
            json.writeNumberField("depth", step.depth());
            json.writeStringField(
                    "output",
                    now.position().isLine()
                            ? now.moment().orElseThrow().printed().replaceFirst("\n$", "")
                            : step.output());
            json.writeStringField("sentence", Sentence.of(run, shown, true));
            if (run.game().isPresent()) {
                writePegs(run.game().get(), step, json);
            }
            writeStack(now, json);
            writeValues("fields", now.moment().map(Moment::fields), now, json);
            if (now.moment().isEmpty()) {
                json.writeStringField(
                        "not_recorded",
                        run.trace().detail().flatMap(Detail::whyItEnds).orElse(null));
            }
            writeShapes(run, shown.position(), json);
            json.writeEndObject();
        }
        out.write('\n');
    }

    /** Null past the limit of shapes, where the count is not known. */
    private static void writeShapes(Run run, Position position, JsonGenerator json) throws IOException {
        Drawing drawing = run.drawing().orElse(null);
        if (drawing != null && drawing.isCutAt(drawing.drawnAt(position))) {
            json.writeNullField("shapes");
        } else {
            json.writeNumberField("shapes", drawing == null ? 0 : drawing.figuresAt(position));
        }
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

    /** At a line, the ordinary methods that are running follow the innermost call. Outside the recursion, that includes main. */
    private static void writeStack(Now now, JsonGenerator json) throws IOException {
        Step step = now.step();
        Optional<LiveMethods> methods = now.moment().map(moment -> new LiveMethods(moment, step.depth()));
        json.writeArrayFieldStart("stack");
        for (Frame frame : step.stack().subList(1, step.stack().size())) {
            Optional<LiveMethod> method =
                    methods.map(live -> live.at(frame.call().depth()));
            json.writeStartObject();
            writeFrame(frame, step, json);
            writeValues("variables", method.map(LiveMethod::variables), now, json);
            Optional<String> owed = method.flatMap(LiveMethod::owed);
            if (owed.isPresent()) {
                json.writeStringField("owes", owed.get());
            }
            json.writeEndObject();
        }
        if (now.position().isLine()) {
            for (LiveMethod helper : step.depth() == 0
                    ? now.moment().orElseThrow().methods()
                    : methods.orElseThrow().helpersAbove(step.depth())) {
                json.writeStartObject();
                json.writeStringField("call", helper.call().toString());
                json.writeStringField("method", helper.name());
                json.writeNumberField("line", helper.line());
                json.writeObjectFieldStart("arguments");
                for (Map.Entry<String, String> argument : helper.arguments().entrySet()) {
                    json.writeStringField(argument.getKey(), argument.getValue());
                }
                json.writeEndObject();
                writeValues("variables", Optional.of(helper.variables()), now, json);
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    /** Values that were not recorded are null. */
    private static void writeValues(String key, Optional<Map<String, Value>> values, Now now, JsonGenerator json)
            throws IOException {
        if (values.isEmpty()) {
            json.writeNullField(key);
            return;
        }
        // A runaway recursion would write the same long array 20,000 times.
        int maxLength = now.step().depth() > FoldedStack.DEEPEST_UNFOLDED ? ValueText.CELL_LENGTH : MAX_VALUE_LENGTH;
        json.writeObjectFieldStart(key);
        for (Map.Entry<String, Value> variable : values.get().entrySet()) {
            json.writeStringField(
                    variable.getKey(),
                    ValueText.full(variable.getValue(), now.moment().orElseThrow(), maxLength));
        }
        json.writeEndObject();
    }

    private static void writeFrame(Frame frame, Step step, JsonGenerator json) throws IOException {
        Call call = frame.call();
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
    }
}
