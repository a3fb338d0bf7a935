package hanoi.ui.bar;

import hanoi.playback.Jump;
import hanoi.playback.Playback;
import hanoi.playback.Speed;
import hanoi.table.DryRun;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.pane.StatusLine;
import hanoi.ui.pane.Timeline;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Segments;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** The buttons that play and step, the timeline, the counts and the speed. */
public final class PlaybackBar extends JPanel {
    // The widths, before zoom, that its parts need.
    private static final int MIN_WIDTH_WITH_ARROW_LABELS = 1100;
    private static final int MIN_WIDTH_WITH_COUNTS_IN_A_ROW = 1000;
    private static final int MIN_WIDTH_WITH_LINES = 840;
    private static final int MIN_WIDTH_WITH_START = 840;
    private static final int MIN_WIDTH_WITH_SPEED = 640;
    private static final int MIN_WIDTH_WITH_SKIP_LABELS = 640;

    private final Playback playback;
    private final StatusLine status;
    private final JButton startButton;
    private final List<JButton> arrowButtons;
    private final List<JButton> skipButtons;
    private final JButton speed = MenuItems.button("speed", "", this::speeds);
    private final Segments stepKind = new Segments();

    /** The counts are shown in this bar while they are short, and otherwise in {@code status}. */
    public PlaybackBar(Playback playback, Commands commands, StatusLine status) {
        super(new RowLayout(10, false));
        this.playback = playback;
        this.status = status;
        Widgets.padded(this, 0, 10, 5);
        Command play = new Command("play", "Play", this::playOrPause, "SPACE")
                .enabledIf(() -> playback.snapshot().byLines()
                        || playback.snapshot().trace().steps().signum() > 0);
        Command forward = jump(Jump.FORWARD, "forward", "Step Forward", "RIGHT", "PAGE_DOWN")
                .icon(ButtonIcon.FORWARD);
        Command back = jump(Jump.BACK, "back", "Step Back", "LEFT", "PAGE_UP").icon(ButtonIcon.BACK);
        Command over = jump(Jump.OVER, "over", "Step Over", "O").icon(ButtonIcon.OVER);
        Command out = jump(Jump.OUT, "out", "Step Out", "U").icon(ButtonIcon.OUT);
        Command start = jump(Jump.START, "start", "Go to Start", "HOME").icon(ButtonIcon.START);
        commands.add(Menu.RUN, play, forward, back, over, out);
        commands.add(
                Menu.RUN,
                jump(Jump.NEXT_MOVE, "nextMove", "Next Move", "shift RIGHT"),
                jump(Jump.PREVIOUS_MOVE, "previousMove", "Previous Move", "shift LEFT"),
                start,
                jump(Jump.END, "end", "Go to End", "END"));
        commands.addKeys(Menu.RUN, changeSpeed("faster", "Faster", 1, "F"), changeSpeed("slower", "Slower", -1, "S"));
        addStepKinds(commands);
        JButton forwardButton = Widgets.framed(Widgets.labelled(new JButton(forward), "Step"));
        forwardButton.setHorizontalTextPosition(SwingConstants.LEADING);
        startButton = Widgets.iconButton(start);
        arrowButtons = List.of(Widgets.framed(Widgets.labelled(new JButton(back), "Back")), forwardButton);
        skipButtons = List.of(Widgets.labelled(new JButton(over), "Over"), Widgets.labelled(new JButton(out), "Out"));
        Stream.concat(arrowButtons.stream(), skipButtons.stream())
                .forEach(button -> button.putClientProperty("label", button.getText()));
        arrowButtons.forEach(button -> Widgets.styled(button, "step"));
        add(Widgets.group(
                "",
                5,
                startButton,
                arrowButtons.get(0),
                playButton(play),
                forwardButton,
                skipButtons.get(0),
                skipButtons.get(1)));
        add(stepKind);
        add(RowLayout.STRETCH, new Timeline(playback));
        add(status.brief());
        add(speed);
        speed.getAccessibleContext().setAccessibleName("Speed");
        playback.addSpeedListener(() -> {
            play.rename(playback.isPlaying() ? "Pause" : "Play");
            play.icon(playback.isPlaying() ? ButtonIcon.PAUSE : ButtonIcon.PLAY);
            speed.setText(playback.speed().label());
            speed.getAccessibleContext()
                    .setAccessibleDescription(playback.speed().label());
        });
    }

    /** Hides controls so that one row fits this width, before zoom. The menus and keys still offer them. */
    public void fitTo(double width) {
        showLabels(arrowButtons, width >= MIN_WIDTH_WITH_ARROW_LABELS);
        // An arrow explains itself, but the icons of Over and Out do not, so their labels are the last to go.
        showLabels(skipButtons, width >= MIN_WIDTH_WITH_SKIP_LABELS);
        startButton.setVisible(width >= MIN_WIDTH_WITH_START);
        speed.setVisible(width >= MIN_WIDTH_WITH_SPEED);
        status.setStacked(width < MIN_WIDTH_WITH_COUNTS_IN_A_ROW);
        stepKind.setVisible(width >= MIN_WIDTH_WITH_LINES);
    }

    private static void showLabels(List<JButton> buttons, boolean shown) {
        buttons.forEach(button -> button.setText(shown ? String.valueOf(button.getClientProperty("label")) : ""));
    }

    private void addStepKinds(Commands commands) {
        BooleanSupplier byLines = () -> playback.snapshot().byLines();
        BooleanSupplier hasBoth = () -> playback.snapshot().trace().steps().signum() > 0
                && DryRun.Kind.LINE.fits(playback.snapshot().trace());
        commands.add(
                Menu.RUN,
                new Command("stepByLines", "Step by Lines", () -> playback.setByLines(!byLines.getAsBoolean()), "L")
                        .asCheckBox(byLines)
                        .enabledIf(hasBoth));
        Command calls = new Command("stepCalls", "Stop at each call, move and return", () -> playback.setByLines(false))
                .asRadioButton(() -> !byLines.getAsBoolean())
                .enabledIf(hasBoth);
        Command lines = new Command("stepLines", "Stop at each line", () -> playback.setByLines(true))
                .asRadioButton(byLines)
                .enabledIf(hasBoth);
        commands.addKeys(Menu.RUN, calls, lines);
        stepKind.addSegment(calls, "Calls");
        stepKind.addSegment(lines, "Lines");
    }

    private List<JComponent> speeds() {
        return IntStream.rangeClosed(0, Speed.FASTEST)
                .mapToObj(Speed::new)
                .<JComponent>map(each -> MenuItems.choice(
                        "speed " + each.level(),
                        each.label(),
                        each.equals(playback.speed()),
                        () -> playback.setSpeed(each)))
                .toList();
    }

    private void playOrPause() {
        if (playback.isPlaying()) {
            playback.pause();
        } else {
            playback.play();
        }
    }

    private Command jump(Jump jump, String id, String name, String... keys) {
        return new Command(id, name, () -> playback.jump(jump), keys).enabledIf(() -> playback.allows(jump));
    }

    private Command changeSpeed(String id, String name, int by, String key) {
        Supplier<Speed> changed = () -> new Speed(playback.speed().level() + by);
        return new Command(id, name, () -> playback.setSpeed(changed.get()), key)
                .reporting(() -> "Speed: " + playback.speed().label())
                .enabledIf(() -> !changed.get().equals(playback.speed()));
    }

    private static JButton playButton(Command play) {
        return Widgets.named(
                Widgets.styled(Keys.keepFocusOnClick(new JButton(play)), "primary"), play.id(), "Play or pause");
    }
}
