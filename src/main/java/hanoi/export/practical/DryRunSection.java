package hanoi.export.practical;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.draw.TextMeasurer;
import hanoi.draw.Theme;
import hanoi.export.paper.Block;
import hanoi.export.picture.Picture;
import hanoi.export.picture.RunPainter;
import hanoi.puzzle.Run;
import hanoi.questions.Question;
import hanoi.table.Column;
import hanoi.table.DryRun;
import hanoi.table.Now;
import hanoi.table.StepRange;
import hanoi.table.WorkingText;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The dry run of a practical file, with its working and its tree. A long run has only its start, and says so. */
record DryRunSection(Run run, TextMeasurer measurer) {
    /** The 157 steps of five disks. */
    private static final int MAX_ROWS = 160;

    private static final int MAX_OUTLINE_CALLS = 63;
    private static final int MAX_OUTLINE_DEPTH = 20;
    /** A wider tree could not be read on a page, so it is folded. */
    private static final double MAX_TREE_WIDTH = 900;

    private static final double MAX_TREE_HEIGHT = 620;

    List<Block> blocks() {
        Trace trace = run.trace();
        boolean hasCalls = trace.calls().signum() > 0;
        DryRun.Kind kind = !hasCalls && DryRun.Kind.LINE.fits(trace) ? DryRun.Kind.LINE : DryRun.Kind.STEP;
        DryRun dryRun = kind.of(trace);
        Now end = Now.at(trace, Now.endOf(trace));
        BigInteger size = dryRun.rowsAt(end);
        if (size.signum() == 0) {
            return List.of();
        }
        int shown = size.min(BigInteger.valueOf(MAX_ROWS)).intValue();
        String about = hasCalls
                ? "The first call is " + trace.call(ONE).written() + ". There is a row for each step."
                : "There is a row for each line that runs.";
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Heading("Dry run", false),
                new Block.Paragraph(about
                        + (size.equals(BigInteger.valueOf(shown))
                                ? ""
                                : " These are the first " + shown + " of " + Numbers.withCommas(size) + ".")),
                new Block.Grid(gridOf(
                        dryRun.columns(),
                        IntStream.rangeClosed(1, shown)
                                .mapToObj(row -> dryRun.row(BigInteger.valueOf(row), end))
                                .toList()))));
        if (DryRun.Kind.suiting(run) == DryRun.Kind.WORKING && size.equals(BigInteger.valueOf(shown))) {
            List<String> working = new ArrayList<>();
            WorkingText.forEachLine(trace, new StepRange(ZERO, trace.steps()), working::add);
            blocks.addAll(List.of(new Block.Heading("The working", true), new Block.Console(working)));
        }
        if (hasCalls) {
            blocks.addAll(List.of(new Block.Heading("The recursion tree", true), new Block.Tree(picture(), outline())));
        }
        return blocks;
    }

    /** Without the columns that stay empty. */
    private static Question.Grid gridOf(List<Column> columns, List<List<String>> rows) {
        List<Integer> used = IntStream.range(0, columns.size())
                .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .boxed()
                .toList();
        return new Question.Grid(
                used.stream().map(columns::get).toList(),
                rows.stream()
                        .map(row -> used.stream()
                                .map(column -> new Question.Cell(row.get(column), false))
                                .toList())
                        .toList());
    }

    private Picture picture() {
        return new RunPainter(run, Theme.LIGHT.palette(), measurer).finishedTree(MAX_TREE_WIDTH, MAX_TREE_HEIGHT);
    }

    private List<String> outline() {
        Trace trace = run.trace();
        int count = trace.calls().min(BigInteger.valueOf(MAX_OUTLINE_CALLS)).intValue();
        List<String> lines = new ArrayList<>();
        // For each depth so far, what continues the line down to the next call at that depth.
        List<String> rails = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            Call call = trace.call(BigInteger.valueOf(number));
            boolean isLast = !trace.call(call.caller())
                    .holds(call.number().add(call.innerCalls()).add(ONE));
            rails.subList(call.depth() - 1, rails.size()).clear();
            String corner = isLast ? "└─ " : "├─ ";
            String branch = call.depth() == 1
                    ? ""
                    : String.join("", rails.subList(0, Math.min(rails.size(), MAX_OUTLINE_DEPTH))) + corner;
            String rail = isLast ? "   " : "│  ";
            rails.add(call.depth() == 1 ? "" : rail);
            lines.add(branch + call.method().name() + "(" + String.join(", ", trace.changingLabels(call)) + ")"
                    + (call.result() == null ? "" : " = " + Call.visible(call.result())));
        }
        BigInteger more = trace.calls().subtract(BigInteger.valueOf(count));
        if (more.signum() > 0) {
            lines.add("… and " + Numbers.plural(more, "more call"));
        }
        return lines;
    }
}
