package hanoi.ui.bar;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import hanoi.playback.Playback;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Widgets;
import hanoi.values.ValueText;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * The controls that set the puzzle. Typed text stays until all the fields make a valid puzzle, so two names can be
 * swapped one at a time. Escape goes back to the current puzzle.
 */
public final class PuzzleForm {
    public final Command backToSolver = new Command("solver", "Back to the Tower of Hanoi", this::openSolver, "menu B")
            .enabledIf(() -> !isSolving());
    private final Playback playback;
    private final Notice notice;
    private final JTextField disks = field("disks", "Number of disks", 2);
    private final List<JTextField> names = List.of(
            field("leftName", "Name of the left peg", 2),
            field("middleName", "Name of the middle peg", 2),
            field("rightName", "Name of the right peg", 2));
    private final JButton route = MenuItems.button("route", "", this::routes);
    private @Nullable SetupBar bar;
    private Puzzle puzzle;

    public PuzzleForm(Playback playback, Puzzle puzzle, Notice notice) {
        this.playback = playback;
        this.puzzle = puzzle;
        this.notice = notice;
        showPuzzle();
    }

    /** The controls are hidden while another subject is open. */
    public void addTo(SetupBar bar, Commands commands) {
        this.bar = bar;
        Command fewer = new Command("fewerDisks", "One Disk Fewer", () -> setDisks(puzzle.disks() - 1), "menu DOWN")
                .icon(ButtonIcon.MINUS)
                .enabledIf(() -> isSolving() && puzzle.disks() > 1);
        Command more = new Command("moreDisks", "One Disk More", () -> setDisks(puzzle.disks() + 1), "menu UP")
                .icon(ButtonIcon.PLUS)
                .enabledIf(() -> isSolving() && puzzle.disks() < Puzzle.MOST_DISKS);
        commands.add(Menu.PUZZLE, more, fewer);
        commands.add(
                Menu.PUZZLE,
                new Command("editDisks", "Number of Disks…", () -> bar.edit(disks), "menu D")
                        .enabledIf(this::isSolving),
                new Command("editNames", "Peg Names…", () -> bar.edit(names.get(0)), "menu E")
                        .enabledIf(this::isSolving),
                new Command("editRoute", "Start and Target…", () -> openRoutes(bar), "menu F", "menu T")
                        .enabledIf(this::isSolving));
        route.getAccessibleContext().setAccessibleName("The start peg and the target peg");
        route.setToolTipText("The start peg and the target peg");
        List<JComponent> groups = List.of(
                Widgets.group(
                        "", 2, Widgets.iconButton(fewer), disks, Widgets.label(" disks"), Widgets.iconButton(more)),
                route);
        groups.forEach(bar::addControl);
        bar.addOnDemand(Widgets.group("The pegs' names, from left to right", 4, names.toArray(JComponent[]::new)));
        commands.add(Menu.FILE, backToSolver);
        playback.addListener(snapshot -> {
            groups.forEach(group -> group.setVisible(isSolving()));

            if (!isSolving()) {
                showPuzzle();
            }
        });
    }

    private void openSolver() {
        playback.open(Run.solving(puzzle), ZERO);
    }

    private boolean isSolving() {
        return playback.snapshot().run().lessonPuzzle().isPresent();
    }

    private void openRoutes(SetupBar top) {
        top.edit(route);
        // Wait until the menu has closed, or it would close this list too.
        SwingUtilities.invokeLater(() -> MenuItems.showUnder(route, routes()));
    }

    /** Changes the current puzzle's number of disks, and ignores anything half typed. */
    public void setDisks(int count) {
        showPuzzle();
        disks.setText(String.valueOf(count));
        apply();
    }

    public void show(Puzzle next) {
        open(next);
        showPuzzle();
    }

    private boolean apply() {

        return notice.attempt(this::typedDisks, disks)
                && notice.attempt(this::typedNames, names.toArray(JComponent[]::new))
                && notice.attempt(() -> open(typedPuzzle()));
    }

    private boolean isEdited() {
        return !disks.getText().equals(String.valueOf(puzzle.disks()))
                || Arrays.stream(Peg.values())
                        .anyMatch(peg -> !names.get(peg.index())
                                .getText()
                                .equals(puzzle.names().of(peg)));
    }

    private int typedDisks() {
        return Numbers.parseDisks(disks.getText(), Puzzle.MOST_DISKS);
    }

    private PegNames typedNames() {
        return UserError.ifRejected(() -> new PegNames(
                names.get(0).getText(), names.get(1).getText(), names.get(2).getText()));
    }

    private Puzzle typedPuzzle() {
        return UserError.ifRejected(() -> new Puzzle(typedDisks(), typedNames(), puzzle.from(), puzzle.to()));
    }

    private void open(Puzzle next) {
        if (!next.equals(puzzle)) {
            // Other names or pegs give the same steps, so stay at the same step.
            BigInteger step =
                    next.disks() == puzzle.disks() ? playback.snapshot().step().number() : ZERO;
            puzzle = next;
            playback.open(Run.solving(next), step);
            showRoute();
        }
    }

    private void showPuzzle() {

        disks.setText(String.valueOf(puzzle.disks()));
        for (Peg peg : Peg.values()) {
            names.get(peg.index()).setText(puzzle.names().of(peg));
        }
        showRoute();
    }

    /** Resets the controls to the current puzzle. */
    public void revert() {
        showPuzzle();
        notice.clear();
        Keys.returnFocus(disks);
    }

    private JTextField field(String id, String label, int columns) {
        JTextField field = Fields.text(id, label, columns);
        field.setHorizontalAlignment(SwingConstants.CENTER);
        field.addActionListener(event -> {
            if (apply()) {
                Keys.returnFocus(field);
            }
        });
        field.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary() && (isEdited() || notice.isOutlined(field))) {
                    apply();
                }
            }
        });
        Keys.bind(field, "ESCAPE", this::revert);
        return field;
    }

    private void showRoute() {
        route.setText(routeText(puzzle.from(), puzzle.to(), 10));
    }

    private String routeText(Peg from, Peg to, int maxNameLength) {
        return "from " + ValueText.shortened(puzzle.names().of(from), maxNameLength) + " to "
                + ValueText.shortened(puzzle.names().of(to), maxNameLength);
    }

    private List<JComponent> routes() {
        List<JComponent> items = new ArrayList<>();
        for (Peg from : Peg.values()) {
            for (Peg to : Peg.values()) {
                if (from != to) {
                    items.add(MenuItems.choice(
                            "route " + from + " " + to,
                            routeText(from, to, 30),
                            from == puzzle.from() && to == puzzle.to(),
                            () -> {
                                show(new Puzzle(puzzle.disks(), puzzle.names(), from, to));
                                Keys.returnFocus(route);
                            }));
                }
            }
        }
        items.add(new JPopupMenu.Separator());
        items.add(MenuItems.item(
                "nameThePegs", "Name the Pegs…", () -> requireNonNull(bar).edit(names.get(0))));
        return items;
    }
}
