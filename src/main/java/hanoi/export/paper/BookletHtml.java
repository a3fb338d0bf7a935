package hanoi.export.paper;

import static java.util.stream.Collectors.joining;

import hanoi.export.web.Html;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Peg;
import hanoi.questions.Listing;
import hanoi.questions.Question;
import hanoi.questions.Sheet;
import hanoi.trace.Call;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A booklet as one HTML file. Word processors take neither SVG nor most CSS, so even the pegs and the tree are tables. */
final class BookletHtml {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <title>%s</title>
            <style>
            @page { size: %s; margin: 1.7cm }
            body { font-family: Arial, Helvetica, sans-serif; font-size: 10.5pt; color: #000 }
            h1 { font-size: 17pt; margin: 0 0 10pt }
            pre { font-family: Consolas, 'Courier New', monospace; font-size: 9pt; white-space: pre-wrap }
            table { border-collapse: collapse } th, td { font-size: 10pt } tr, .whole { page-break-inside: avoid }
            p.question { margin-top: 16pt; page-break-after: avoid }
            </style>
            </head>
            <body>
            """;
    private static final String TABLE = "<table border=\"1\" cellspacing=\"0\" cellpadding=\"4\" width=\"100%\"";
    private static final String GIVEN = " bgcolor=\"#e9e9e9\"";

    private final StringBuilder html = new StringBuilder();
    private final boolean answered;

    private BookletHtml(boolean answered) {
        this.answered = answered;
    }

    static String of(Booklet booklet) {
        BookletHtml page = new BookletHtml(booklet.isKey());
        page.html.append(HEAD.formatted(
                Html.escaped(booklet.heading()), booklet.paper() == PaperSize.A4 ? "21cm 29.7cm" : "8.5in 11in"));
        for (int i = 0; i < booklet.sheets().size(); i++) {
            page.html
                    .append(i == 0 ? "<h1>" : "<h1 style=\"page-break-before: always\">")
                    .append(Html.escaped(booklet.heading()))
                    .append("</h1>\n");
            page.add(booklet.sheets().get(i));
        }
        return page.html + "</body>\n</html>\n";
    }

    private void add(Sheet sheet) {
        html.append("<p>")
                .append(answered ? "" : "Name " + "_".repeat(34) + " &emsp; ")
                .append("Version ")
                .append(sheet.code())
                .append(" &emsp; ")
                .append(answered ? "" : "______ of ")
                .append(Booklet.marks(sheet.marks()))
                .append("</p>\n<p>")
                .append(Html.escaped(sheet.introduction()))
                .append("</p>\n");
        for (Listing listing : answered ? List.<Listing>of() : sheet.listings()) {
            html.append("<p><b>").append(Html.escaped(listing.name())).append("</b></p>\n<pre>");
            listing.lines()
                    .forEach((number, line) ->
                            html.append(String.format(Locale.ROOT, "%3d  %s\n", number, Html.escaped(line))));
            html.append("</pre>\n");
        }
        for (int i = 0; i < sheet.questions().size(); i++) {
            Question question = sheet.questions().get(i);
            html.append("<p class=\"question\"><b>")
                    .append(i + 1)
                    .append(".</b> ")
                    .append(Html.escaped(question.text()))
                    .append(" [")
                    .append(Booklet.marks(question.marks()).replace(" ", "&nbsp;"))
                    .append("]</p>\n");
            add(question.answer());
        }
    }

    private void add(Question.Answer answer) {
        if (answer instanceof Question.Blanks blanks) {
            html.append(blanks.blanks().stream().map(this::blank).collect(joining(" &emsp; ", "<p>", "</p>\n")));
        } else if (answer instanceof Question.Lines lines) {
            html.append(
                    answered
                            ? "<pre>" + Html.escaped(String.join("\n", lines.lines())) + "</pre>\n"
                            : "<p class=\"whole\" style=\"line-height: 200%\">"
                                    + String.join("<br>\n", Collections.nCopies(lines.linesPrinted(), "_".repeat(76)))
                                    + "</p>\n");
        } else if (answer instanceof Question.Grid grid) {
            html.append(TABLE).append(">\n<thead><tr>");
            grid.columns()
                    .forEach(column -> html.append("<th" + GIVEN + ">")
                            .append(Html.escaped(column.name()))
                            .append("</th>"));
            html.append("</tr></thead>\n<tbody>\n");
            grid.rows()
                    .forEach(row -> html.append(
                            row.stream().map(cell -> cell(cell, "")).collect(joining("", "<tr>", "</tr>\n"))));
            html.append("</tbody>\n</table>\n");
        } else if (answer instanceof Question.Position position) {
            addPegs(position);
        } else {
            addTree((Question.Node) answer);
        }
    }

    private String blank(Question.Blank blank) {
        return Html.escaped(blank.label()) + "&nbsp;"
                + (answered
                        ? "<b>" + Html.escaped(Call.visible(blank.answer())) + "</b>"
                                + (blank.note().isEmpty() ? "" : ", " + Html.escaped(blank.note()))
                        : "_".repeat(blank.answer().length() > 5 ? 30 : 10));
    }

    private void addPegs(Question.Position position) {
        html.append("<table class=\"whole\" cellspacing=\"0\" cellpadding=\"2\" width=\"100%\">\n<tr>");
        for (Peg peg : Peg.values()) {
            List<Disk> pile = answered ? position.board().tower(peg).disks() : List.of();
            html.append(IntStream.iterate(position.puzzle().disks(), level -> level >= 0, level -> level - 1)
                    .mapToObj(level -> level >= pile.size()
                            ? "|"
                            : "<b>[%1$s&nbsp;%2$s&nbsp;%1$s]</b>"
                                    .formatted(
                                            "=".repeat(pile.get(level).size()),
                                            pile.get(level).size()))
                    .collect(joining(
                            "<br>",
                            "<td width=\"33%\" align=\"center\" style=\"border-bottom: 2px solid #000\">",
                            "</td>")));
        }
        html.append(Arrays.stream(Peg.values())
                .map(peg -> "<th>" + Html.escaped(position.puzzle().names().of(peg)) + "</th>")
                .collect(joining("", "</tr>\n<tr>", "</tr>\n</table>\n")));
    }

    /** Each call's box is as wide as all those under it. */
    private void addTree(Question.Node root) {
        html.append(TABLE)
                .append(" class=\"whole\">\n")
                .append(("<col width=\"" + 100 / root.leaves() + "%\">").repeat(root.leaves()));
        for (int level = 0; level < root.levels(); level++) {
            html.append("<tr>").append(boxesAt(root, level)).append("</tr>\n");
        }
        html.append("</table>\n");
    }

    private String boxesAt(Question.Node node, int level) {
        if (level == 0) {
            return cell(node.label(), " colspan=\"" + node.leaves() + "\"");
        }
        return node.children().isEmpty()
                ? "<td" + GIVEN + " style=\"border: none\">&nbsp;</td>"
                : node.children().stream()
                        .map(child -> boxesAt(child, level - 1))
                        .collect(joining());
    }

    private String cell(Question.Cell cell, String attributes) {
        String text = cell.keyText().isEmpty() || (cell.asked() && !answered) ? "&nbsp;" : Html.escaped(cell.keyText());
        return "<td align=\"center\"" + attributes
                + (cell.asked() ? (answered ? "><b>" + text + "</b>" : " height=\"28\">" + text) : GIVEN + ">" + text)
                + "</td>";
    }
}
