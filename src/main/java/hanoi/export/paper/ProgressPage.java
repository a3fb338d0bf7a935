package hanoi.export.paper;

import hanoi.progress.Activity;
import hanoi.progress.PathStep;
import hanoi.progress.Progress;
import hanoi.questions.Question;
import hanoi.subject.Example;
import hanoi.table.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One page that says what a student has done on the path. */
public final class ProgressPage {
    private static final String TITLE = "Recursion: my progress";

    private ProgressPage() {}

    public static Document of(Progress progress, String name, PaperSize paper) {
        List<List<Question.Cell>> rows = new ArrayList<>();
        for (Example example : PathStep.EXAMPLES) {
            Optional<String> day = PathStep.allOf(example).stream()
                    .flatMap(step -> progress.of(step).stream())
                    .map(Progress.Entry::day)
                    .max(Comparator.naturalOrder());
            day.ifPresent(last -> rows.add(Stream.of(
                            Stream.of(example.title()),
                            Stream.of(Activity.values())
                                    .map(activity -> cellOf(progress, new PathStep(example, activity))),
                            Stream.of(last))
                    .flatMap(Function.identity())
                    .map(text -> new Question.Cell(text, false))
                    .toList()));
        }
        List<Column> columns = Stream.of(
                        Stream.of("Example"),
                        Stream.of(Activity.values()).map(each -> each.title),
                        Stream.of("Last day"))
                .flatMap(Function.identity())
                .map(Column::text)
                .toList();
        List<Block> blocks = List.of(
                new Block.TitleAndName(TITLE, name),
                new Block.Heading("Steps done: " + progress.ticks() + " of " + PathStep.ALL.size(), false),
                new Block.Paragraph(
                        "This is the student's own record, kept on their computer. Nobody has checked it, and hints were allowed. "
                                + "A score is their best, and two thirds right counts as done."),
                rows.isEmpty()
                        ? new Block.Paragraph("No example has been started.")
                        : new Block.Grid(new Question.Grid(columns, rows)));
        return new Document(TITLE, paper, false, List.of(new Document.Section(blocks, TITLE, Document.Fit.ONE_PAGE)));
    }

    private static String cellOf(Progress progress, PathStep step) {
        return progress.of(step)
                .map(Progress.Entry::score)
                .map(score -> step.activity().hasAScore() ? score.right() + " of " + score.outOf() : "done")
                .orElse("");
    }
}
