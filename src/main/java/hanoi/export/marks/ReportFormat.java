package hanoi.export.marks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.export.Json;
import hanoi.export.table.TableFormat;
import hanoi.marking.Report;
import hanoi.table.Column;
import hanoi.table.Table;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The ways to write the results of a check. */
public enum ReportFormat {
    TEXT,
    JSON,
    CSV;

    private static final List<String> KEYS = List.of(
            "name",
            "verdict",
            "disks",
            "moves",
            "first_bad_move",
            "first_stray_move",
            "calls",
            "suspect_line",
            "assumptions",
            "message");

    public void write(List<Report> reports, Writer out) throws IOException {
        switch (this) {
            case TEXT -> out.write(reports.stream().map(ReportFormat::asText).collect(joining("\n")));
            case JSON -> writeJson(reports, out);
            case CSV ->
                TableFormat.CSV.write(
                        Table.of(
                                "Check",
                                KEYS.stream().map(Column::text).toList(),
                                reports.stream().map(ReportFormat::asCells).toList()),
                        out);
        }
    }

    /** In the order of the keys.  */
    private static List<Object> valuesOf(Report report) {
        return List.of(
                report.name(),
                report.verdict().word(),
                report.disks(),
                OptionalInt.of(report.moves()),
                report.firstBadMove(),
                report.firstStrayMove(),
                report.calls(),
                report.suspectLine(),
                report.assumptions(),
                report.message());
    }

    private static String asText(Report report) {
        String picture =
                report.picture().isEmpty() ? "" : "\n" + report.picture().indent(4) + "\n";
        return report.name().replaceAll("\\p{Cc}", " ") + ": "
                + report.verdict().word() + "\n  " + report.seen() + "\n" + picture
                + report.program().stream()
                        .flatMap(findings -> findings.stack().stream())
                        .map(frame -> "    " + frame + "\n")
                        .collect(joining())
                + IntStream.range(0, report.hints().size())
                        .mapToObj(
                                i -> "  Hint " + (i + 1) + ": " + report.hints().get(i) + "\n")
                        .collect(joining())
                + report.assumptions().stream()
                        .map(assumption -> "  Assumed: " + assumption + "\n")
                        .collect(joining());
    }

    private static List<String> asCells(Report report) {
        return valuesOf(report).stream()
                .map(value -> value instanceof OptionalInt number
                        ? (number.isPresent() ? String.valueOf(number.getAsInt()) : "")
                        : value instanceof List<?> ? String.join(" ", report.assumptions()) : value.toString())
                .toList();
    }

    private static void writeJson(List<Report> reports, Writer out) throws IOException {
        try (JsonGenerator json = Json.on(out)) {
            json.writeStartArray();
            for (Report report : reports) {
                json.writeStartObject();
                List<Object> values = valuesOf(report);
                for (int i = 0; i < KEYS.size(); i++) {
                    json.writeFieldName(KEYS.get(i));
                    if (values.get(i) instanceof List<?>) {
                        json.writeArray(
                                report.assumptions().toArray(String[]::new),
                                0,
                                report.assumptions().size());
                    } else if (values.get(i) instanceof OptionalInt number) {
                        json.writeObject(number.isPresent() ? number.getAsInt() : null);
                    } else {
                        json.writeString(values.get(i).toString());
                    }
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        out.write('\n');
    }
}
