package hanoi.export.table;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.explain.BaseTest;
import hanoi.explain.Explanation;
import hanoi.explain.Level;
import hanoi.export.Json;
import hanoi.trace.Call;
import java.io.IOException;
import java.io.Writer;

/** Writes one level of a run as JSON. */
public final class ExplanationExport {
    private ExplanationExport() {}

    public static void writeJson(Explanation whole, Level level, Writer out) throws IOException {
        try (JsonGenerator json = Json.on(out)) {
            json.writeStartObject();
            json.writeStringField("call", level.call().written());
            json.writeArrayFieldStart("base_cases");
            for (BaseTest test : whole.baseTests) {
                json.writeStartObject();
                json.writeNumberField("line", test.line());
                json.writeStringField("test", test.test());
                json.writeBooleanField("stops_when", test.outcome().equals("true"));
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeStringField("smaller", whole.smaller().orElse(null));
            json.writeArrayFieldStart("trusted");
            for (Call inner : level.innerCalls()) {
                json.writeStartObject();
                json.writeStringField("call", inner.written());
                json.writeStringField("returns", inner.result());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeStringField("working", level.working());
            json.writeEndObject();
        }
        out.write('\n');
    }
}
