package hanoi.ui.command;

import static java.math.BigInteger.ZERO;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hanoi.io.Resources;
import hanoi.table.Column;
import hanoi.ui.look.Look;
import hanoi.ui.table.LongTable;
import hanoi.ui.table.Rows;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.Windows;
import java.awt.Dimension;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JEditorPane;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The list of keys and the page about the puzzle, in a window that can stay open beside the run. */
public final class HelpWindow {
    private static final List<Column> COLUMNS =
            List.of(Column.text("Menu"), Column.text("Key"), Column.text("What it does"));
    private static final List<List<String>> OTHER_KEYS = List.of(
            List.of("", "Tab, Shift+Tab", "Go to the next or previous control"),
            List.of("", "Up, Down", "Choose a row, a call of the tree or a tab; jump along the timeline"),
            List.of("", "Enter", "Go to the chosen row or call"),
            List.of("", "+, -", "Open or close the chosen call, in the stack or the tree"));

    private static final String STYLE =
            "<head><style>h2 { font-size: %1$dpt; margin: %2$dpt 0 0 0 } p, table { margin: %3$dpt 0 0 0 }"
                    + " code { font-family: '%4$s'; font-size: %2$dpt } td { padding: 1pt %2$dpt 1pt 0 }</style></head>";

    private final JComponent owner;
    private final Commands commands;
    private @Nullable JDialog dialog;

    public HelpWindow(JComponent owner, Commands commands) {
        this.owner = owner;
        this.commands = commands;
    }

    public void addCommands() {
        commands.add(
                Menu.HELP,
                new Command("helpKeys", "Keys", () -> show(0), "F1"),
                new Command("helpPuzzle", "The Puzzle and Its Recursion", () -> show(1), "shift F1"));
    }

    private void show(int page) {
        if (dialog != null) {
            dialog.dispose();
        }
        JTabbedPane pages = Widgets.named(new JTabbedPane(), "helpPages", "Help");
        pages.addTab("Keys", keys());
        pages.addTab("The puzzle and its recursion", puzzle());
        pages.setSelectedIndex(page);
        JDialog opened = new JDialog(SwingUtilities.getWindowAncestor(owner), "Help");
        dialog = opened;
        opened.setName("help");
        Windows.showBeside(opened, pages, new Dimension(720, 640), owner, () -> {});
        Keys.focusInside(pages.getSelectedComponent());
    }

    private JComponent keys() {
        List<List<String>> rows =
                Stream.concat(commands.keyList().stream(), OTHER_KEYS.stream()).toList();
        LongTable table = new LongTable("keys", "Keys", "");
        table.show(new Rows(COLUMNS, BigInteger.valueOf(rows.size()), ZERO, row -> rows.get(row.intValue() - 1)));
        return table;
    }

    private static JComponent puzzle() {
        JEditorPane page = Widgets.named(new JEditorPane(), "puzzlePage", "The puzzle and its recursion");
        page.putClientProperty(JEditorPane.HONOR_DISPLAY_PROPERTIES, true);
        page.setContentType("text/html");
        // The sizes are set here because they depend on the zoom.
        String font = Look.mono(12).getFamily();
        String style = STYLE.formatted(UIScale.scale(16), UIScale.scale(12), UIScale.scale(4), font);
        page.setText(Resources.text(HelpWindow.class, "puzzle.html").replace("<body>", style + "<body>"));
        page.setEditable(false);
        page.setCaretPosition(0);
        page.putClientProperty(FlatClientProperties.STYLE, "inactiveBackground: $Table.background");
        // Let the arrow keys scroll the page, as there is no visible caret.
        Stream.of("UP", "DOWN").forEach(key -> Keys.unbind(page, key));
        JScrollPane scroller = new JScrollPane(Widgets.padded(page, 0, 18, 12));
        scroller.setBorder(BorderFactory.createEmptyBorder());
        return scroller;
    }
}
