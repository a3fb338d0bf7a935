package hanoi.export.marks;

import hanoi.export.picture.PictureFile;
import hanoi.export.web.Html;
import hanoi.grading.CaseResult;
import hanoi.grading.Criterion;
import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.source.SourceLine;
import hanoi.subject.Status;
import hanoi.text.Words;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The values for feedback.html, the page that one student gets back. */
record FeedbackPage(
        String title,
        Report report,
        String verdict,
        String score,
        String summary,
        List<String> concerns,
        List<Named> criteria,
        List<Named> sections,
        List<Source> sources,
        List<String> assumptions,
        String player,
        List<Drawn> drawn) {
    /** A case, and the student's picture for it as a data URI. */
    record Drawn(String call, String picture) {}

    record Named(String name, String text) {}

    record Source(String name, List<Line> lines) {}

    record Line(String text, boolean marked) {}

    /** It is slow, since the program is run again. */
    static String html(MarkedWork work) {
        return Html.render("feedback", of(work.report(), FeedbackPlayer.of(work)));
    }

    private static FeedbackPage of(Report report, String player) {
        List<Named> criteria = new ArrayList<>();
        for (Criterion criterion : Criterion.YES_OR_NO) {
            criteria.add(new Named(Words.title(criterion), criterion.cellOf(report)));
        }
        List<Named> sections = new ArrayList<>();
        List<Source> sources = new ArrayList<>();
        report.moves().ifPresent(moves -> sections.add(new Named("The pegs", moves.picture())));
        // The line of a fix is shown only behind the hints, and a hidden case gives none.
        Optional<SourceLine> suspect = report.suspect()
                .filter(any -> report.fix().isEmpty() || !report.hints().isEmpty());
        report.program().ifPresent(program -> {
            sections.add(new Named(
                    "The call stack", String.join("\n", program.findings().stack())));
            sections.add(new Named("The input", program.run().input()));
            program.sources().forEach(file -> sources.add(sourceOf(file, suspect.orElse(null))));
        });

        sections.add(0, new Named("From your teacher", report.mark().comment()));
        criteria.removeIf(criterion -> criterion.text().isEmpty());
        sections.removeIf(section -> section.text().isEmpty());
        // Doubts about whose files are whose are for the teacher alone.
        List<String> concerns = report.findings().concerns();
        return new FeedbackPage(
                report.name(),
                report,
                verdictInWords(report),
                report.mark().inWords().orElse("none yet"),
                report.summary(),
                concerns,
                criteria,
                sections,
                sources,
                report.assumed(),
                player,
                drawnIn(report).stream().toList());
    }

    private static Optional<Drawn> drawnIn(Report report) {
        return report.cases().stream()
                .filter(each -> each.state() == CaseResult.State.FAILED
                        && !each.hidden()
                        && each.pictures().isPresent())
                .findFirst()
                .map(each -> new Drawn(
                        each.call(),
                        PictureFile.asDataUri(
                                each.pictures().orElseThrow().difference().marked())));
    }

    private static String verdictInWords(Report report) {
        Status status = report.brokeOff() ? report.runFacts().orElseThrow().status() : Status.FINISHED;
        return switch (status) {
            case COMPILE_ERROR -> "It does not compile";
            case CRASHED -> "It crashed";
            case ENDLESS -> "It does not end";
            case NEEDS_INPUT -> "It waits for more input";
            case REFUSED -> "It was not allowed to run";
            case FINISHED, NOT_STARTED ->
                switch (report.grade()) {
                    case OPTIMAL -> "Solved in the fewest moves";
                    case SOLVED -> "Solved, with extra moves";
                    case UNFINISHED -> "The tower is not finished";
                    case ILLEGAL -> "A move breaks a rule";
                    case CORRECT -> "Correct";
                    case WRONG -> "Not right yet";
                    case NOT_RECURSIVE -> "Right, but not by recursion alone";
                    case TOO_SLOW -> "Right, but too slow";
                    case MISSING -> "A method is missing";
                    case UNDECIDED -> "Your teacher will decide";
                    case UNREADABLE -> "It could not be marked";
                };
        };
    }

    private static Source sourceOf(SourceFile file, @Nullable SourceLine suspect) {
        List<Line> lines = new ArrayList<>();
        for (String text : file.text().lines().toList()) {
            SourceLine line = new SourceLine(file, lines.size() + 1);
            lines.add(new Line(String.format(Locale.ROOT, "%3d  %s", line.number(), text), line.equals(suspect)));
        }
        return new Source(file.name(), lines);
    }
}
