package hanoi.export.marks;

import hanoi.export.web.Html;
import hanoi.marking.Report;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** What one student gets back, as a page that needs no other file. Each hint stays closed until it is asked for. */
final class FeedbackPage {

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <title>%s</title>
            <style>
            body { font: 16px/1.5 sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; color: #1b1f27 }
            h1 { font-size: 1.5em; overflow-wrap: anywhere } h2 { font-size: 1.1em; margin-top: 1.6em }
            table { border-collapse: collapse } th, td { border: 1px solid #999; padding: .2em .8em; text-align: center }
            pre { background: #f4f5f7; padding: .8em; overflow-x: auto; line-height: 1.3 } mark { background: #ffe08a }
            details { border-left: 3px solid #2457c5; padding-left: .8em; margin: .6em 0 } summary { cursor: pointer; font-weight: bold }
            </style>
            </head>
            <body>
            """;

    private final StringBuilder page = new StringBuilder();

    private FeedbackPage() {}

    static String of(Report report) {
        FeedbackPage feedback = new FeedbackPage();
        feedback.page.append(HEAD.formatted(Html.escaped(report.name())));
        feedback.add("h1", report.name() + ": " + report.verdict().word());
        feedback.addCriteria(report);
        feedback.add("p", report.seen());
        feedback.addSection("The pegs", "pre", report.picture().isEmpty() ? List.of() : List.of(report.picture()));
        report.program()
                .ifPresent(findings ->
                        feedback.addProgram(findings, report.suspectLine().orElse(0)));
        feedback.addSection("What was assumed", "p", report.assumptions());
        return feedback.page + "</body>\n</html>\n";
    }

    private void addCriteria(Report report) {
        List<String> cells = Marks.cellsOf(report);
        List<Integer> known = IntStream.range(0, cells.size())
                .filter(i -> Marks.CRITERIA.contains(Marks.COLUMNS.get(i).name())
                        && !cells.get(i).isEmpty())
                .boxed()
                .toList();
        if (!known.isEmpty()) {
            page.append("<table>\n<tr>");
            known.forEach(i -> add("th", Marks.COLUMNS.get(i).name()));
            page.append("</tr>\n<tr>");
            known.forEach(i -> add("td", cells.get(i)));
            page.append("</tr>\n</table>\n");
        }
    }

    private void addProgram(Report.Findings findings, int suspectLine) {
        addSection(
                "The call stack",
                "pre",
                findings.stack().isEmpty() ? List.of() : List.of(String.join("\n", findings.stack())));
        addSection("The input", "pre", findings.input().isEmpty() ? List.of() : List.of(findings.input()));
        if (!findings.hints().isEmpty()) {
            add("h2", "Hints");
        }
        for (int i = 0; i < findings.hints().size(); i++) {
            page.append("<details>");
            add("summary", "Hint " + (i + 1));
            add("p", findings.hints().get(i));
        }
        // Inside the last hint, if there are any: the mark gives the line away.
        findings.sources()
                .forEach(source ->
                        addListing(source, findings.suspectFile().equals(Optional.of(source)) ? suspectLine : 0));
        page.append("</details>\n".repeat(findings.hints().size()));
    }

    private void addListing(SourceFile source, int marked) {
        add("h2", source.name());
        List<String> lines = source.text().lines().toList();
        page.append("<pre>");
        for (int line = 1; line <= lines.size(); line++) {
            String text = Html.escaped(String.format(Locale.ROOT, "%3d  %s", line, lines.get(line - 1)));
            page.append(line == marked ? "<mark>" + text + "</mark>" : text).append('\n');
        }
        page.append("</pre>\n");
    }

    private void addSection(String title, String tag, List<String> texts) {
        if (!texts.isEmpty()) {
            add("h2", title);
            texts.forEach(text -> add(tag, text));
        }
    }

    private void add(String tag, String text) {
        page.append('<')
                .append(tag)
                .append('>')
                .append(Html.escaped(text))
                .append("</")
                .append(tag)
                .append(">\n");
    }
}
