package hanoi.ui;

import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.puzzle.Puzzle;
import hanoi.subject.Example;
import hanoi.subject.Subject;
import hanoi.ui.command.Command;
import hanoi.ui.layout.Pane;
import hanoi.ui.look.Look;
import hanoi.ui.settings.Settings;
import hanoi.ui.widget.Keys;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTree;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.exception.WaitTimedOutError;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Opens the real window for each test, and fails the test if anything is thrown on the event thread. */
@Tag("window")
abstract class WindowTest {
    private final List<Throwable> thrown = new CopyOnWriteArrayList<>();
    private Thread.UncaughtExceptionHandler usualHandler;
    final List<String> complaints = new CopyOnWriteArrayList<>();

    @TempDir
    Path home;

    Settings settings;
    Robot robot;
    FrameFixture window;
    Visualizer visualizer;

    @BeforeEach
    void openWindow() {
        usualHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, problem) -> thrown.add(problem));
        robot = Robots.make();
        open();
    }

    /** Opens a window on the test's own settings file, as a new start of the program would. */
    void open() {
        open(true);
    }

    /** Without {@code makesAllPanes}, each is made when it is first shown, as in the product. */
    void open(boolean makesAllPanes) {
        settings = Settings.in(settingsFile(), complaints::add);
        HanoiFrame frame = ask(() -> {
            Look.install(settings.theme(), settings.zoom());
            visualizer = new Visualizer(new Subject.Lesson(Puzzle.of(3)), ZERO, settings);
            HanoiFrame made = new HanoiFrame(settings);
            made.setContent(visualizer);
            // Menus and hidden panes are made when they are first needed, and tests look for them by name.
            fillMenus(made.getJMenuBar());
            Stream.of(Pane.values()).filter(any -> makesAllPanes).forEach(visualizer.workspace()::viewOf);
            return made;
        });
        window = new FrameFixture(robot, frame);
        // What a screen of 1366 by 768 leaves beside its task bar.
        robot.showWindow(frame, settings.windowSize().isPresent() ? frame.getSize() : new Dimension(1366, 728), false);
        awaitFocusOn("visualizer");
    }

    private static void fillMenus(Container parent) {
        for (Component item : parent instanceof JMenu menu ? menu.getMenuComponents() : parent.getComponents()) {
            if (item instanceof JMenu menu) {
                menu.setSelected(true);
                menu.setSelected(false);
                fillMenus(menu);
            }
        }
    }

    /** Runs a command by its menu item, which may open a dialog that waits. */
    void choose(String command) {
        GuiActionRunner.execute(() -> fillMenus(visualizer.getRootPane().getJMenuBar()));
        JMenuItem item = ask(() -> all(visualizer.getRootPane().getJMenuBar(), JMenuItem.class)
                .filter(each -> (command + "Item").equals(each.getName()) || command.equals(each.getName()))
                .findFirst()
                .orElseThrow());
        assertThat(ask(item::isEnabled)).as(command).isTrue();
        SwingUtilities.invokeLater(() -> item.doClick(0));
        robot.waitForIdle();
    }

    /** Clicks a button that opens a menu, and then an item of it. */
    void chooseUnder(String button, String item) {
        window.button(button).click();
        await(
                "the menu under " + button,
                () -> MenuSelectionManager.defaultManager().getSelectedPath().length > 0);
        JPopupMenu popup =
                (JPopupMenu) ask(() -> MenuSelectionManager.defaultManager().getSelectedPath()[0]);
        robot.click(robot.finder().findByName(popup, item));
        robot.waitForIdle();
    }

    void openExample(Example example) {
        window.button("title").click();
        JButton card = WindowFinder.findDialog("gallery")
                .using(robot)
                .button("example " + example)
                .target();
        GuiActionRunner.execute(() -> card.doClick(0));
        await("the example", () -> find("title", JButton.class).getText().equals(example.title()));
    }

    Path settingsFile() {
        return home.resolve("settings.properties");
    }

    @AfterEach
    void closeWindow() {
        window.cleanUp();
        // A change of theme goes through every window that is still in memory, closed ones too.
        GuiActionRunner.execute(() -> {
            for (Window closed : Window.getWindows()) {
                closed.removeAll();
            }
        });
        settings.save();
        Thread.setDefaultUncaughtExceptionHandler(usualHandler);
        assertThat(thrown).isEmpty();
    }

    static <T> T ask(Callable<T> question) {
        return GuiActionRunner.execute(question);
    }

    static void await(String what, Callable<Boolean> holds) {
        poll(what, () -> ask(holds));
    }

    /** Waits for a condition that is not tested on the event thread. */
    static void poll(String what, BooleanSupplier holds) {
        Pause.pause(
                new Condition(what) {
                    @Override
                    public boolean test() {
                        return holds.getAsBoolean();
                    }
                },
                Integer.getInteger("wait", 30_000));
    }

    void awaitFocusOn(String name) {
        KeyboardFocusManager manager = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        try {
            await("the focus on " + name, () -> {
                Component owner = manager.getFocusOwner();
                return owner != null && name.equals(owner.getName());
            });
        } catch (WaitTimedOutError e) {
            throw new AssertionError("The focus is not on " + name + " but on " + ask(manager::getFocusOwner), e);
        }
    }

    <C extends Component> C find(String name, Class<C> type) {
        return robot.finder().findByName(window.target(), name, type, false);
    }

    /** Presses keys wherever the focus is. */
    void press(String... keys) {

        for (String key : keys) {
            KeyStroke stroke = Keys.stroke(key);
            // The robot takes the old kind of modifier mask, which a key stroke has in its low bits.
            robot.pressAndReleaseKey(stroke.getKeyCode(), stroke.getModifiers() & 0xf);
        }
        robot.waitForIdle();
    }

    /** Puts text into a field and presses Enter. The robot's keyboard lacks most symbols, so it is not typed. */
    void enter(String field, String text) {
        String command = Map.of("goToStep", "editStep", "goToMove", "editMove", "programInput", "editInput")
                .getOrDefault(field, "editNames");
        // The fields for going somewhere are made when they are first asked for, and some others are hidden until then.
        if (field.startsWith("goTo") || !ask(find(field, JTextComponent.class)::isShowing)) {
            GuiActionRunner.execute(() -> commandNamed(command).performIfEnabled());
            robot.waitForIdle();
        }
        JTextComponent box = find(field, JTextComponent.class);
        await(field + " to show", box::isShowing);
        if (!ask(box::isFocusOwner)) {
            robot.click(box);
        }
        awaitFocusOn(field);
        window.textBox(field).setText(text);
        press("ENTER");
    }

    void goTo(Object step) {
        enter("goToStep", step.toString());
        awaitStep(step);
    }

    BigInteger step() {
        return visualizer.playback().snapshot().step().number();
    }

    void awaitStep(Object step) {
        await("step " + step, () -> step().toString().equals(step.toString()));
    }

    void resize(int width, int height) {
        window.resizeTo(new Dimension(width, height));
        // The in-memory screen has no window manager to ask for a new layout.
        GuiActionRunner.execute(() -> {
            window.target().invalidate();
            window.target().validate();
        });
        await("the new size", () -> visualizer.getWidth() <= width && visualizer.getWidth() > width - 40);
        robot.waitForIdle();
    }

    /** The panes that can be seen, by the names of their views. */
    List<String> panesInView() {
        return Stream.of("pegs", "stack", "dryRun", "source", "variables", "output", "tree", "growth")
                .filter(name -> ask(find(name, JComponent.class)::isShowing))
                .toList();
    }

    String text(String label) {
        return ask(find(label, JLabel.class)::getText);
    }

    void awaitText(String label, String part) {
        JLabel found = find(label, JLabel.class);
        await(
                label + " to say " + part,
                () -> found.isShowing() && found.getText().contains(part));
        robot.waitForIdle();
    }

    String description(String name) {
        return ask(find(name, JComponent.class).getAccessibleContext()::getAccessibleDescription);
    }

    List<String> stackRows() {
        JTree tree = find("stack", JTree.class);
        return ask(() -> IntStream.range(0, tree.getRowCount())
                .mapToObj(row -> tree.convertValueToText(
                        tree.getPathForRow(row).getLastPathComponent(), false, false, false, row, false))
                .toList());
    }

    int rowCount(String table) {
        return ask(find(table, JTable.class)::getRowCount);
    }

    /** A table's row with commas between its cells; -1 is the last. */
    String row(String name, int index) {
        JTable table = find(name, JTable.class);
        return ask(() -> IntStream.range(0, table.getColumnCount())
                .mapToObj(column -> table.getValueAt(Math.floorMod(index, table.getRowCount()), column)
                        .toString())
                .collect(joining(",")));
    }

    BufferedImage picture(Component component) {
        await("all to come to rest", () -> !visualizer.isBusy());
        robot.waitForIdle();
        return ask(() -> {
            BufferedImage image =
                    new BufferedImage(component.getWidth(), component.getHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = image.createGraphics();
            component.paint(graphics);
            graphics.dispose();
            return image;
        });
    }

    static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    static <C> Stream<C> all(Component root, Class<C> type) {
        Component[] children = root instanceof JMenu menu
                ? menu.getMenuComponents()
                : root instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(
                Stream.of(root).filter(type::isInstance).map(type::cast),
                Stream.of(children).flatMap(child -> all(child, type)));
    }

    Command commandNamed(String id) {
        return (Command) visualizer.getActionMap().get(id);
    }

    /** Picks an example in Write It's picker. */
    void writeIt(Example example) {
        choose("writeIt");
        JButton card = WindowFinder.findDialog("gallery")
                .using(robot)
                .button("example " + example)
                .target();
        GuiActionRunner.execute(() -> card.doClick(0));
        await(
                "the editor",
                () -> all(visualizer, JTextArea.class)
                        .anyMatch(text -> "editor".equals(text.getName()) && text.isShowing()));
        awaitFocusOn("editor");
    }
}
