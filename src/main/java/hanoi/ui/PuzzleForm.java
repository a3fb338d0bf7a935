package hanoi.ui;

import static java.math.BigInteger.ZERO;

import hanoi.playback.Playback;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.ui.widget.ButtonIcon;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Widgets;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;

/**
 * The controls that set the puzzle. Typed text stays until all the fields make a valid puzzle, so two names can be
 * swapped one at a time. Escape goes back to the current puzzle.
 */
final class PuzzleForm {
    private final Playback playback;
    private final Notice notice;
    private final JTextField disks = field("disks", "Number of disks", 2);
    private final List<JTextField> names = List.of(
            field("leftName", "Name of the left peg", 2),
            field("middleName", "Name of the middle peg", 2),
            field("rightName", "Name of the right peg", 2));
    private final JComboBox<Peg> from = chooser("from", "Start peg");
    private final JComboBox<Peg> to = chooser("to", "Target peg");
    private Puzzle puzzle;
    private boolean updating;

    PuzzleForm(Playback playback, Puzzle puzzle, Notice notice) {
        this.playback = playback;
        this.puzzle = puzzle;
        this.notice = notice;
        showPuzzle();
    }

    /** While another subject is open, a button back to the solver replaces the controls. */
    void addTo(SetupBar bar, Commands commands) {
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
                new Command("editFrom", "Start Peg…", () -> openList(from, bar), "menu F").enabledIf(this::isSolving),
                new Command("editTo", "Target Peg…", () -> openList(to, bar), "menu T").enabledIf(this::isSolving));
        List<JComponent> groups = List.of(
                Widgets.group("Disks", 2, disks, Widgets.iconButton(fewer), Widgets.iconButton(more)),
                Widgets.group("Pegs", 4, names.toArray(JComponent[]::new)),
                Widgets.group("", 8, Widgets.group("Start", 4, from), Widgets.group("Target", 4, to)));
        groups.forEach(bar::add);
        Command back = new Command(
                        "solver", "Back to the Solver", () -> playback.open(Run.solving(puzzle), ZERO), "menu B")
                .icon(ButtonIcon.BACK)
                .enabledIf(() -> !isSolving());
        commands.add(Menu.FILE, back);
        JButton backButton = Widgets.button(back);
        bar.add(backButton);
        playback.addListener(snapshot -> {
            groups.forEach(group -> group.setVisible(isSolving()));
            backButton.setVisible(!isSolving());
            if (!isSolving()) {
                showPuzzle();
            }
        });
    }

    private boolean isSolving() {
        return playback.snapshot().run().lessonPuzzle().isPresent();
    }

    private static void openList(JComboBox<Peg> chooser, SetupBar bar) {
        bar.edit(chooser);
        // Wait until the menu has closed, or it would close this list too.
        SwingUtilities.invokeLater(chooser::showPopup);
    }

    /** Changes the current puzzle's number of disks, and ignores anything half typed. */
    void setDisks(int count) {
        showPuzzle();
        disks.setText(String.valueOf(count));
        apply();
    }

    void show(Puzzle next) {
        open(next);
        showPuzzle();
    }

    private boolean apply() {
        if (updating) {
            return true;
        }
        return notice.attempt(this::typedDisks, disks)
                && notice.attempt(this::typedNames, names.toArray(JComponent[]::new))
                && notice.attempt(() -> open(typedPuzzle()), from, to);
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
        return UserError.ifRejected(
                () -> new Puzzle(typedDisks(), typedNames(), Fields.selected(from), Fields.selected(to)));
    }

    private void open(Puzzle next) {
        if (!next.equals(puzzle)) {
            // Other names or pegs give the same steps, so stay at the same step.
            BigInteger step =
                    next.disks() == puzzle.disks() ? playback.snapshot().step().number() : ZERO;
            puzzle = next;
            playback.open(Run.solving(next), step);
            Stream.of(from, to).forEach(Fields::relabel);
        }
    }

    private void showPuzzle() {
        updating = true;
        disks.setText(String.valueOf(puzzle.disks()));
        for (Peg peg : Peg.values()) {
            names.get(peg.index()).setText(puzzle.names().of(peg));
        }
        from.setSelectedItem(puzzle.from());
        to.setSelectedItem(puzzle.to());
        updating = false;
    }

    /** Resets the controls to the current puzzle. */
    void revert() {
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

    private JComboBox<Peg> chooser(String id, String label) {
        JComboBox<Peg> chooser =
                Fields.comboBox(id, label, Peg.values(), peg -> puzzle.names().of(peg));
        chooser.addActionListener(event -> apply());
        return chooser;
    }
}
