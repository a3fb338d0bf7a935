package hanoi.ui.pane;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;

import hanoi.draw.tree.TreeNode;
import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.trace.Call;
import hanoi.trace.CallKind;
import hanoi.trace.Printed;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.ui.widget.Keys;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The keyboard in the recursion tree: Up and Down point at the calls in view, Enter goes there, + and - fold. */
final class TreeCursor {
    private final TreeView view;
    private final Playback playback;
    private final HoveredCall hovered;
    private BigInteger call = ZERO;

    TreeCursor(TreeView view, Playback playback, HoveredCall hovered) {
        this.view = view;
        this.playback = playback;
        this.hovered = hovered;
        Keys.bind(view, "DOWN", () -> move(1));
        Keys.bind(view, "UP", () -> move(-1));
        Keys.bind(
                view,
                "ENTER",
                () -> node().ifPresent(node -> playback.seek(node.part().firstStep())));
        Keys.bind(view, "typed +", () -> node().ifPresent(node -> view.setOpen(node, true)));
        Keys.bind(view, "typed -", () -> node().ifPresent(node -> view.setOpen(node, false)));
    }

    /** Goes back to the running call. */
    void reset() {
        Step step = playback.snapshot().step();
        call = step.running().call().number().max(ONE);
        view.getAccessibleContext()
                .setAccessibleDescription(step.stack().subList(Math.max(0, step.depth() - 3), step.depth() + 1).stream()
                        .map(frame -> frame.call().written())
                        .collect(joining(", then ", "The live path ends in ", ".")));
    }

    /** The chosen call's node, or the nearest one above it that is drawn. */
    Optional<TreeNode> node() {
        return callsInView().stream()
                .filter(node -> ((Call) node.part()).holds(call))
                .reduce((outer, inner) -> inner);
    }

    private void move(int by) {
        List<TreeNode> nodes = callsInView();
        if (!nodes.isEmpty()) {
            int index = node().map(nodes::indexOf).orElse(-by) + by;
            TreeNode next = nodes.get(Math.max(0, Math.min(nodes.size() - 1, index)));
            call = ((Call) next.part()).number();
            hovered.set(view, Optional.of(call));
            view.getAccessibleContext()
                    .setAccessibleDescription(inWords(next, playback.snapshot().trace()));
        }
    }

    private List<TreeNode> callsInView() {
        return view.layoutNow().nodes().stream()
                .filter(node -> node.part() instanceof Call)
                .toList();
    }

    static String inWords(TreeNode node, Trace trace) {
        if (!(node.part() instanceof Call call)) {
            return "Step " + node.part().firstStep() + ": " + ((Printed) node.part()).text();
        }
        return "Call " + call.number() + ": " + call.named()
                + (node.returned() && call.result() != null ? " = " + Call.visible(call.result()) : "") + ", "
                + node.progress().name().toLowerCase(Locale.ROOT) + (node.folded() ? ", folded" : "")
                + trace.repeatOf(call)
                        .map(first -> (trace.kindOf(call) == CallKind.REMEMBERED
                                        ? ", uses the stored result of call "
                                        : ", repeats call ")
                                + first)
                        .orElse("");
    }
}
