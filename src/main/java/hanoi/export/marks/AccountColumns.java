package hanoi.export.marks;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.grading.CaseResult;
import hanoi.grading.FilesUsed;
import hanoi.grading.Mark;
import hanoi.grading.PartResult;
import hanoi.grading.Report;
import hanoi.submission.PassedOver;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns and keys that say whose work a row is, which files it covers, and its score. They come after all the others. */
final class AccountColumns {
    static final List<String> NAMES =
            List.of("status", "student", "student_id", "files", "concerns", "score", "out_of", "comment");

    private AccountColumns() {}

    static List<String> cellsOf(Report report) {
        FilesUsed account = report.files();
        return List.of(
                report.status().orElse(""),
                account.student().name(),
                account.student().id().orElse(""),
                account.listed(),
                String.join(" ", report.concernsWithFlags()),
                report.mark().scoreText(),
                Mark.textOf(report.mark().outOf()),
                report.mark().comment());
    }

    static void write(Report report, JsonGenerator json) throws IOException {
        FilesUsed account = report.files();
        json.writeStringField("status", report.status().orElse(null));
        json.writeStringField("student", account.student().name());
        json.writeStringField("student_id", account.student().id().orElse(null));
        json.writeArrayFieldStart("files");
        for (String path : account.marked()) {
            writeFile(path, null, json);
        }
        for (PassedOver file : account.passedOver()) {
            writeFile(file.path(), file.reason(), json);
        }
        json.writeEndArray();
        json.writeFieldName("concerns");
        json.writeArray(
                report.concernsWithFlags().toArray(String[]::new),
                0,
                report.concernsWithFlags().size());
        writeMark(report.mark(), json);
        if (!report.cases().isEmpty()) {
            writeCases(report.cases(), json);
        }
        json.writeStringField("comment", report.mark().comment());
        if (!report.parts().isEmpty()) {
            json.writeArrayFieldStart("parts");
            for (PartResult part : report.parts()) {
                json.writeStartObject();
                json.writeStringField("method", part.method());
                json.writeStringField("verdict", part.verdict());
                writeMark(part.mark(), json);
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    private static void writeMark(Mark mark, JsonGenerator json) throws IOException {
        json.writeFieldName("score");
        if (mark.score().isPresent()) {
            json.writeNumber(mark.scoreText());
        } else {
            json.writeNull();
        }
        json.writeFieldName("out_of");
        json.writeNumber(Mark.textOf(mark.outOf()));
    }

    private static void writeCases(List<CaseResult> cases, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("cases");
        for (CaseResult each : cases) {
            json.writeStartObject();
            json.writeStringField("call", each.call());
            json.writeStringField("expected", each.expected());
            json.writeStringField("got", each.got());
            json.writeBooleanField("passed", each.passed());
            json.writeBooleanField("hidden", each.hidden());
            json.writeBooleanField("undecided", each.state() == CaseResult.State.UNDECIDED);
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeFile(String path, @Nullable String reason, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("path", path);
        json.writeBooleanField("marked", reason == null);
        json.writeStringField("reason", reason);
        json.writeEndObject();
    }
}
