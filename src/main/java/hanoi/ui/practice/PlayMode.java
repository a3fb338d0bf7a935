package hanoi.ui.practice;

import hanoi.draw.pegs.PegScene;
import hanoi.practice.ManualGame;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Rule;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Workspace;
import hanoi.ui.pane.Animation;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The puzzle, to solve by hand. */
public final class PlayMode implements Mode, Animation {
    private static final double SECONDS_PER_MOVE = 0.55;
    private static final double MAX_FINISH_SECONDS = 12;

    private final ManualGame game;
    private final BooleanSupplier animated;
    private final Runnable onChange;
    private final PlayView view;
    private final Paragraph progress = Widgets.padded(Widgets.styled(new Paragraph(2), "sentence"), 5, 12, 2);
    private final Feedback feedback = new Feedback("playFeedback");
    private final JComponent bar;
    private boolean finishing;
    private double secondsPerMove = SECONDS_PER_MOVE;
    private double movesDue;

    /** The last of the actions stops the mode. */
    public PlayMode(ManualGame game, BooleanSupplier animated, Runnable onChange, List<? extends Action> actions) {
        this.game = game;
        this.animated = animated;
        this.onChange = onChange;
        view = new PlayView(scene(Optional.empty()), this::pick);
        JPanel buttons = Widgets.padded(new JPanel(new RowLayout(8, true)), 2, 12, 2);
        actions.subList(0, actions.size() - 1).forEach(action -> buttons.add(Widgets.framed(Widgets.button(action))));
        buttons.add(RowLayout.STRETCH, Box.createGlue());
        buttons.add(Widgets.labelled(Widgets.button(actions.get(actions.size() - 1)), "Leave"));
        progress.setName("tally");
        bar = new VerticalPanel(progress, buttons, feedback.text);
        show(Optional.empty(), Optional.empty());
    }

    public ManualGame game() {
        return game;
    }

    @Override
    public JComponent bar() {
        return bar;
    }

    @Override
    public Optional<Workspace.Replacement> replacement() {
        return Optional.of(new Workspace.Replacement(Pane.PEGS, view));
    }

    @Override
    public void focus() {
        Keys.returnFocus(bar);
    }

    /** Undoes or redoes. */
    public void change(Consumer<ManualGame> change) {
        finishing = false;
        change.accept(game);
        show(Optional.empty(), Optional.empty());
    }

    public void hint() {
        show(view.lifted(), Optional.empty());
        feedback.success(game.hint());
    }

    public void finishIt() {
        finishing = true;
        secondsPerMove = Math.min(
                SECONDS_PER_MOVE, MAX_FINISH_SECONDS / game.route().moves().doubleValue());
        movesDue = 1;
        show(Optional.empty(), Optional.empty());
    }

    @Override
    public boolean isMoving() {
        return finishing || view.isGliding();
    }

    @Override
    public void advance(double seconds) {
        view.glide(seconds / (0.9 * secondsPerMove));
        movesDue += finishing ? Math.min(seconds, SECONDS_PER_MOVE) / secondsPerMove : 0;
        if (finishing && movesDue >= 1) {
            for (; movesDue >= 1; movesDue--) {
                game.makeBestMove();
            }
            finishing = !game.isSolved();
            show(Optional.empty(), Optional.empty());
        }
    }

    @Override
    public void finish() {
        view.glide(1);
    }

    private void pick(Peg peg) {
        finishing = false;
        Optional<Peg> from = view.lifted();
        if (from.isEmpty()) {
            boolean hasDisk = game.board().tower(peg).top().isPresent();
            show(hasDisk ? Optional.of(peg) : Optional.empty(), Optional.empty());
            if (!hasDisk) {
                feedback.error(Rule.EMPTY_PEG.text());
            }
            return;
        }
        Move move = game.moveBetween(from.get(), peg);
        // Putting a disk back on its own peg is not a move.
        Optional<Rule> broken = from.get() == peg ? Optional.empty() : game.make(move);
        show(Optional.empty(), broken.map(rule -> move));
        broken.ifPresent(rule -> feedback.error("Disk " + move.disk().size() + " cannot go there. " + rule.text()));
    }

    private void show(Optional<Peg> lifted, Optional<Move> refused) {
        secondsPerMove = finishing ? secondsPerMove : SECONDS_PER_MOVE;
        view.show(scene(refused), lifted);
        if (!animated.getAsBoolean()) {
            finish();
        }
        progress.setText(game.progress());
        // A hint stays while its disk is lifted.
        if (lifted.isEmpty()) {
            String task = "Bring the whole tower to "
                    + game.puzzle().names().of(game.puzzle().to())
                    + ". Drag a disk, click its peg and then another, or press 1, 2, 3 for left, middle, right.";
            feedback.info(game.isSolved() ? "" : task);
        }
        onChange.run();
    }

    private PegScene scene(Optional<Move> refused) {
        return new PegScene(game.puzzle(), game.board(), Optional.empty(), refused, Optional.empty());
    }
}
