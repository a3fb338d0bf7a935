package hanoi.export.table;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.export.Json;
import hanoi.growth.Count;
import hanoi.growth.Curve;
import hanoi.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.List;

/** Writes counted curves as JSON. */
public final class GrowthJson {
    /** A reader in JavaScript would round a larger number. */
    private static final int EXACT_BITS = 53;

    private GrowthJson() {}

    public static void write(List<Curve> curves, Writer out) throws IOException {
        try (JsonGenerator json = Json.on(out)) {
            json.writeStartArray();
            for (Curve curve : curves) {
                json.writeStartObject();
                json.writeStringField("subject", curve.subject());
                json.writeArrayFieldStart("rows");
                for (Count count : curve.counts()) {
                    json.writeStartObject();
                    json.writeNumberField("n", count.n());
                    json.writeObjectField("calls", exact(count.calls()));
                    json.writeNumberField("depth", count.depth());
                    json.writeObjectField("lines", exact(count.lines()));
                    json.writeStringField("result", count.result().isEmpty() ? null : count.result());
                    json.writeEndObject();
                }
                json.writeEndArray();
                json.writeStringField("pattern", Words.of(curve.pattern()));
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        out.write('\n');
    }

    private static Object exact(BigInteger number) {
        return number.bitLength() > EXACT_BITS ? number.toString() : number;
    }
}
