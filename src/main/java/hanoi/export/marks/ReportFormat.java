package hanoi.export.marks;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.export.Json;
import hanoi.export.table.TableFormat;
import hanoi.fix.Fix;
import hanoi.grading.Mark;
import hanoi.grading.PartResult;
import hanoi.grading.Report;
import hanoi.table.Column;
import hanoi.table.Table;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The ways to write the results of a check. */
public enum ReportFormat {
    TEXT,
    JSON,
    CSV,
    /** The results.json of one submission. */
    GRADESCOPE;

    /** The keys that hold numbers, in their order. They come after the name and the verdict. */
    private static final List<String> NUMBER_KEYS =
            List.of("disks", "moves", "first_bad_move", "first_stray_move", "calls", "suspect_line");

    public void write(List<Report> reports, Writer out) throws IOException {
        switch (this) {
            case TEXT -> out.write(reports.stream().map(ReportFormat::asText).collect(joining("\n")));
            case JSON -> writeJson(reports, out);
            case GRADESCOPE -> GradescopeResults.write(reports, out);
            case CSV -> TableFormat.CSV.write(asTable(reports), out);
        }
    }

    private static List<OptionalInt> numbersOf(Report report) {
        OptionalInt moves = OptionalInt.of(report.moveCount());
        OptionalInt bad = report.firstBadMove();
        return List.of(report.disks(), moves, bad, report.firstStrayMove(), report.calls(), report.suspectLine());
    }

    private static String asText(Report report) {
        StringBuilder text = new StringBuilder(oneLine(report.name()));
        text.append(": " + report.shownVerdict() + "\n  " + report.explanation().withFlags() + "\n");
        String picture = report.moves().map(Report.Moves::picture).orElse("");
        if (!picture.isEmpty()) {
            text.append("\n" + picture.indent(4) + "\n");
        }
        report.findings().stack().forEach(frame -> text.append("    " + frame + "\n"));
        for (int i = 0; i < report.hints().size(); i++) {
            text.append("  Hint " + (i + 1) + ": " + report.hints().get(i) + "\n");
        }
        Mark mark = report.mark();
        if (mark.isTeachers() || (!report.cases().isEmpty() && mark.score().isPresent())) {
            text.append((mark.isTeachers() ? "  Your score: " : "  Score: ")
                    + mark.inWords().orElseThrow() + "\n");
        }
        for (PartResult part : report.parts().size() > 1 ? report.parts() : List.<PartResult>of()) {
            text.append("    " + part.method() + ": " + part.verdict()
                    + part.mark().inWords().map(words -> ", " + words).orElse("") + "\n");
        }
        if (!mark.comment().isEmpty()) {
            text.append("  Your comment: " + oneLine(mark.comment()) + "\n");
        }
        report.assumed().forEach(sentence -> text.append("  Assumed: " + sentence + "\n"));
        report.concernsWithFlags().forEach(sentence -> text.append("  Look: " + oneLine(sentence) + "\n"));
        if (!report.files().marked().isEmpty()) {
            report.files()
                    .passedOver()
                    .forEach(file ->
                            text.append("  Passed over: " + oneLine(file.path() + " (" + file.reason() + ")") + "\n"));
        }
        return text.toString();
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    private static Table asTable(List<Report> reports) {
        List<List<String>> rows = new ArrayList<>();
        for (Report report : reports) {
            List<String> row = new ArrayList<>(List.of(report.name(), report.verdict()));
            numbersOf(report).forEach(number -> row.add(Marks.textOf(number)));
            row.addAll(List.of(String.join(" ", report.assumed()), report.message()));
            row.addAll(AccountColumns.cellsOf(report));
            rows.add(row);
        }
        Stream<String> keys = Stream.of(
                        List.of("name", "verdict"),
                        NUMBER_KEYS,
                        List.of("assumptions", "message"),
                        AccountColumns.NAMES)
                .flatMap(List::stream);
        return Table.of("Check", keys.map(Column::text).toList(), rows);
    }

    private static void writeJson(List<Report> reports, Writer out) throws IOException {
        try (JsonGenerator json = Json.on(out)) {
            json.writeStartArray();
            for (Report report : reports) {
                json.writeStartObject();
                json.writeStringField("name", report.name());
                json.writeStringField("verdict", report.verdict());
                for (int i = 0; i < NUMBER_KEYS.size(); i++) {
                    OptionalInt number = numbersOf(report).get(i);
                    json.writeObjectField(NUMBER_KEYS.get(i), number.isPresent() ? number.getAsInt() : null);
                }
                json.writeFieldName("assumptions");
                json.writeArray(
                        report.assumed().toArray(String[]::new),
                        0,
                        report.assumptions().size());
                json.writeStringField("message", report.message());
                AccountColumns.write(report, json);
                writeFix(report, json);
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        out.write('\n');
    }

    private static void writeFix(Report report, JsonGenerator json) throws IOException {
        if (report.fix().isEmpty()) {
            json.writeNullField("fix");
            return;
        }
        json.writeArrayFieldStart("fix");
        for (Fix.Line line : report.fix().get().lines()) {
            json.writeStartObject();
            json.writeNumberField("line", line.place().number());
            json.writeStringField("before", line.before());
            json.writeStringField("after", line.after());
            if (report.program().orElseThrow().sources().size() > 1) {
                json.writeStringField("file", line.place().file().name());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
