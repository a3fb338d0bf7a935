package hanoi.draw.tree;

import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.draw.VisibleParts;
import hanoi.puzzle.Game;
import hanoi.puzzle.Move;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Run;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.CallKind;
import hanoi.trace.Event;
import hanoi.trace.Part;
import hanoi.trace.Printed;
import hanoi.trace.Trace;
import hanoi.values.ValueText;
import java.awt.Color;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a node of the tree says, and the size of a box that holds it.
 *
 * @param number in front of the first line: a call's number, or the number of the disk that moves. It may be empty
 * @param lines the call, move or print. A folded node has more lines, for what it holds
 * @param result what comes back up its edge
 * @param span the width that the box and the result need together
 */
public record TreeLabel(
        String number, List<String> lines, String result, Repeat repeat, double width, double height, double span) {
    /** Whether an earlier call had the same arguments and result. */
    public enum Repeat {
        NONE,
        /** The call repeats the earlier call's work. */
        WORK,
        /** The call looks up the earlier result, as in memoisation. */
        REMEMBERED;

        public static Repeat of(Call call, Trace trace) {
            if (trace.repeatOf(call).isEmpty()) {
                return NONE;
            }
            return trace.kindOf(call) == CallKind.REMEMBERED ? REMEMBERED : WORK;
        }
    }

    public static final double TEXT_SIZE = 13;
    static final double SMALL_SIZE = 11;
    static final double LINE_HEIGHT = 14;
    static final double PADDING = 5;
    static final double NUMBER_GAP = 4;
    /** Room for the arrow in front of a result. */
    static final double ARROW_WIDTH = 10;
    /** The height of a node that is not folded. */
    static final double UNFOLDED_HEIGHT = LINE_HEIGHT + 2 * PADDING;

    private static final int MAX_VALUE_LENGTH = 14;
    private static final int MAX_NUMBER_LENGTH = 4;
    private static final Pattern LONG_DECIMAL = Pattern.compile("(-?\\d+\\.\\d{3})\\d{5,}((?:E-?\\d+)?)");
    // Measured in bold, so that no node changes size when it starts to run.
    private static final TextStyle BOLD = TextStyle.bold(TEXT_SIZE, Color.BLACK);
    private static final TextStyle SMALL = TextStyle.plain(SMALL_SIZE, Color.BLACK);

    static TreeLabel of(Part part, boolean folded, boolean isRoot, Branch.Context context) {
        Run run = context.run();
        TextMeasurer measurer = context.measurer();
        if (!(part instanceof Call call)) {
            String text = textOf((Printed) part, run);
            text = context.options().shortLabels().isPresent() ? text.replaceFirst("^prints ", "") : text;
            String disk = diskOf((Printed) part, run);
            double width = measurer.widthOf(text, BOLD) + 2 * PADDING + roomForDisk(disk, measurer);
            return new TreeLabel(disk, List.of(text), "", Repeat.NONE, width, UNFOLDED_HEIGHT, width);
        }
        Optional<String> brief = context.options()
                .shortLabels()
                .filter(any -> !isRoot && !call.isMain())
                .map(labels -> labels.among(run.trace().changingLabels(call)).stream()
                        .map(TreeLabel::shortened)
                        .collect(Collectors.joining(",")))
                .or(() -> briefOf(call, run));
        String digits = call.number().toString();
        // After a return, the question may be which call goes on.
        boolean isAsked = context.options().hideCallers()
                && context.step().event() == Event.RETURN
                && CallState.of(call, context.step()) == CallState.LIVE;
        String number = isAsked || brief.isPresent() || call.isMain() || digits.length() > MAX_NUMBER_LENGTH
                ? ""
                : "#" + digits;
        List<String> lines = new ArrayList<>(List.of(brief.orElseGet(() -> written(call, run.trace()))));
        if (folded) {
            lines.addAll(contentsOf(call, context));
        }
        double width = measurer.widthOf(lines.get(0), BOLD)
                + (number.isEmpty() ? 0 : measurer.widthOf(number, SMALL) + NUMBER_GAP);
        for (String line : lines.subList(1, lines.size())) {
            width = Math.max(width, measurer.widthOf(line, SMALL));
        }
        width += 2 * PADDING + (brief.isPresent() ? 0 : 2);
        String result = call.result() == null || !(isRoot || context.options().hasResults())
                ? ""
                : shortened(Call.visible(call.result()));
        double resultWidth = result.isEmpty() ? 0 : measurer.widthOf(result, BOLD) + ARROW_WIDTH + 2 * PADDING;
        double span = isRoot ? width + 2 * resultWidth : Math.max(width, resultWidth);
        return new TreeLabel(
                number,
                lines,
                result,
                Repeat.of(call, run.trace()),
                width,
                lines.size() * LINE_HEIGHT + 2 * PADDING,
                span);
    }

    private static String written(Call call, Trace trace) {
        String name = call.method().name();
        return call.isMain()
                ? name
                : trace.changingLabels(call).stream()
                        .map(TreeLabel::shortened)
                        .collect(Collectors.joining(", ", name + "(", ")"));
    }

    /** Half of a solver's calls have no disk to move. Such a call is only its count, as in {@code d = 0}. */
    private static Optional<String> briefOf(Call call, Run run) {
        int count = call.arguments().indexOf("0");
        boolean isIdle = count >= 0
                && call.isBaseCase()
                && call.moves().signum() == 0
                && count == call.arguments().lastIndexOf("0")
                && run.game()
                        .flatMap(game -> game.jobOf(call))
                        .filter(job -> job.disks() == 0)
                        .isPresent();
        return isIdle
                ? Optional.of(ValueText.shortened(call.method().parameters().get(count), 6) + "=0")
                : Optional.empty();
    }

    /**
     * The counts of calls and moves that a folded node shows. While the future is hidden, an unfinished call shows
     * none, since they would reveal it.
     */
    private static List<String> contentsOf(Call call, Branch.Context context) {
        if (context.options().hideFuture() && CallState.of(call, context.step()) != CallState.FINISHED) {
            return List.of("folded");
        }
        boolean goesOn = !call.finished() && context.run().trace().whyItEnds().isPresent();
        String calls =
                (goesOn ? "at least " : "") + Numbers.plural(call.innerCalls().add(BigInteger.ONE), "call");
        if (call.moves().signum() == 0) {
            return List.of(calls);
        }
        String moves = (goesOn ? "at least " : "") + Numbers.plural(call.moves(), "move");
        return calls.length() <= "999 calls".length() ? List.of(calls + ", " + moves) : List.of(calls, moves);
    }

    private static String textOf(Printed line, Run run) {
        if (run.game().isEmpty() || !line.isMove()) {
            return VisibleParts.isGap(line) ? line.text() : "prints " + shortened(Call.visible(line.text()));
        }
        Game game = run.game().get();
        Move move = game.move(line.move());
        PegNames names = game.puzzle().names();
        return shortened(names.of(move.from())) + " to " + shortened(names.of(move.to()));
    }

    private static String diskOf(Printed line, Run run) {
        if (run.game().isEmpty() || !line.isMove()) {
            return "";
        }
        int size = run.game().get().move(line.move()).disk().size();
        return size <= run.game().get().puzzle().disks() ? String.valueOf(size) : "";
    }

    /** The width of a move's small disk, with the gap after it. */
    static double roomForDisk(String number, TextMeasurer measurer) {
        return number.isEmpty() ? 0 : measurer.widthOf(number, SMALL) + 10 + NUMBER_GAP;
    }

    private static String shortened(String value) {
        if (value.startsWith("this=") || value.contains("[")) {
            return ValueText.shortened(value, 2 * MAX_VALUE_LENGTH);
        }
        Matcher decimal = LONG_DECIMAL.matcher(value);
        if (decimal.matches()) {
            return decimal.replaceFirst("$1…$2");
        }
        int quotationMarks = value.startsWith("\"") ? 2 : 0;
        return ValueText.shortened(value, MAX_VALUE_LENGTH + quotationMarks);
    }
}
