package hanoi.export.marks;

import com.fasterxml.jackson.core.JsonGenerator;
import hanoi.export.Json;
import hanoi.grading.CaseResult;
import hanoi.grading.FilesUsed;
import hanoi.grading.Mark;
import hanoi.grading.Report;
import hanoi.text.UserError;
import hanoi.values.ValueText;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** One submission's results.json. Students read it, so it says nothing of what a hidden case is. */
final class GradescopeResults {
    private static final int MAX_VALUE_LENGTH = 300;
    private static final String NOT_MARKED =
            "This could not be marked automatically. It has no score yet, which is not a zero. Tell your teacher.";

    private GradescopeResults() {}

    static void write(List<Report> reports, Writer out) throws IOException {
        if (reports.size() != 1) {
            throw new UserError("The format gradescope is for one submission, and there are " + reports.size() + ".");
        }
        Report report = reports.get(0);
        try (JsonGenerator json = Json.on(out)) {
            json.writeStartObject();
            Mark mark = report.mark();
            if (mark.score().isPresent()) {
                json.writeFieldName("score");
                json.writeNumber(mark.scoreText());
            }

            json.writeStringField("output", outputOf(report));
            json.writeStringField("output_format", "text");
            json.writeArrayFieldStart("tests");
            if (mark.score().isPresent()) {
                writeCases(report.cases(), json);
                writeHints(report, json);
            } else {
                // The format needs a score somewhere. 0 of 0 is the only one that says nothing false.
                writeScore("To be marked by your teacher", "0", "0", json);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        out.write('\n');
    }

    private static String outputOf(Report report) {
        List<String> lines = new ArrayList<>(List.of(report.verdict() + ": " + report.summary()));
        lines.addAll(report.findings().concerns());
        FilesUsed files = report.files();
        if (!files.marked().isEmpty()
                && files.passedOver().stream().anyMatch(file -> file.path().endsWith(".java"))) {
            lines.add("Not every file was used. Marked: " + files.listed());
        }
        lines.add(report.mark().inWords().map(words -> "Score: " + words).orElse(NOT_MARKED));
        return String.join("\n", lines);
    }

    private static void writeCases(List<CaseResult> cases, JsonGenerator json) throws IOException {
        int hidden = 0;
        // A case that is undecided has neither passed nor failed.
        for (CaseResult each : cases.stream()
                .filter(one -> one.state() != CaseResult.State.UNDECIDED)
                .toList()) {
            if (each.hidden()) {
                writeTest("Hidden case " + ++hidden, each.passed(), "", "visible", json);
            } else {
                String detail = "It should give " + ValueText.shortened(each.expected(), MAX_VALUE_LENGTH) + ". Yours: "
                        + ValueText.shortened(each.got(), MAX_VALUE_LENGTH);
                writeTest(each.call(), each.passed(), each.passed() ? "" : detail, "visible", json);
            }
        }
    }

    /** The last hint waits for the due date. Gradescope hides the total while any test is hidden, so the score gets a test of its own. */
    private static void writeHints(Report report, JsonGenerator json) throws IOException {
        List<String> hints = report.hints();
        for (int i = 0; i < hints.size(); i++) {
            writeTest(
                    "Hint " + (i + 1), false, hints.get(i), i + 1 < hints.size() ? "visible" : "after_due_date", json);
        }
        if (!hints.isEmpty()) {
            writeScore(
                    "Score",
                    report.mark().scoreText(),
                    Mark.textOf(report.mark().outOf()),
                    json);
        }
    }

    private static void writeScore(String name, String score, String outOf, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", name);
        json.writeFieldName("score");
        json.writeNumber(score);
        json.writeFieldName("max_score");
        json.writeNumber(outOf);
        json.writeStringField("output", "");
        json.writeStringField("visibility", "visible");
        json.writeEndObject();
    }

    private static void writeTest(String name, boolean passed, String output, String visibility, JsonGenerator json)
            throws IOException {
        json.writeStartObject();
        json.writeStringField("name", name);
        json.writeStringField("status", passed ? "passed" : "failed");
        json.writeStringField("output", output);
        json.writeStringField("visibility", visibility);
        json.writeEndObject();
    }
}
