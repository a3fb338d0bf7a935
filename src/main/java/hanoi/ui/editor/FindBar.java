package hanoi.ui.editor;

import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.fife.ui.rtextarea.SearchContext;
import org.fife.ui.rtextarea.SearchEngine;
import org.fife.ui.rtextarea.SearchResult;

/** Finds text in the editor, as it is typed. */
final class FindBar extends JPanel {
    private final CodeEditor editor;
    private final JTextField wanted =
            Fields.text("find", "Enter finds the next one, and Shift+Enter the one before", 12);
    private final JLabel count = Widgets.styled(Widgets.label(""), "muted");

    FindBar(CodeEditor editor) {
        super(new RowLayout(8, false));
        this.editor = editor;
        setOpaque(false);
        setVisible(false);
        Widgets.padded(this, 4, 10, 4);
        count.setName("findCount");
        add(Widgets.group("Find", 4, wanted));
        add(RowLayout.STRETCH, count);
        add(Widgets.flat(Widgets.button("closeFind", "Close", this::close)));
        Widgets.onEdit(wanted, () -> {
            editor.setCaretPosition(editor.getSelectionStart());
            find(true);
        });
        Keys.bind(wanted, "ENTER", () -> find(true));
        Keys.bind(wanted, "shift ENTER", () -> find(false));
        Keys.bind(wanted, "ESCAPE", this::close);
    }

    void open() {
        String selected = editor.getSelectedText();
        setVisible(true);
        if (selected != null && !selected.contains("\n")) {
            wanted.setText(selected);
        }
        wanted.selectAll();
        wanted.requestFocusInWindow();
    }

    private void find(boolean forwards) {
        SearchContext search = new SearchContext(wanted.getText());
        search.setSearchForward(forwards);
        search.setSearchWrap(true);
        SearchResult found = SearchEngine.find(editor, search);
        String outcome = found.wasFound() ? found.getMarkedCount() + " found" : "Not found";
        count.setText(wanted.getText().isEmpty() ? "" : outcome);
    }

    private void close() {
        SearchEngine.markAll(editor, new SearchContext(""));
        editor.requestFocusInWindow();
        setVisible(false);
    }
}
