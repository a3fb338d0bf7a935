package hanoi.ui.marking;

import hanoi.marking.ReviewFolder;
import hanoi.ui.command.Command;
import hanoi.ui.command.Menu;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.Windows;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JButton;

/** Opens a class's marks window, and brings it back to the front. */
public final class MarkCommands {
    public final Command markClass = new Command("markClass", "Mark a Class…", this::chooseClass, "menu M");
    private final WindowParts parts;
    private final ReviewFolder reviews;
    private Optional<MarksWindow> latest = Optional.empty();

    public MarkCommands(WindowParts parts) {
        this.parts = parts;
        reviews = new ReviewFolder(parts.settings.reviewsFolder());
    }

    /** Adds the commands to the File menu, and the button that leads back to the marks to the top bar. */
    public void addToWindow() {
        Runnable toFront = () -> latest.ifPresent(MarksWindow::toFront);
        Command back = new Command("backToMarks", "Back to the Marks", toFront, "menu shift M").icon(ButtonIcon.BACK);
        back.enabledIf(() -> latest.isPresent() && latest.get().isOpen());
        parts.commands.add(Menu.FILE, markClass, back);
        JButton button = Widgets.button(back);
        button.setVisible(false);
        back.addPropertyChangeListener(event -> button.setVisible(back.isEnabled()));
        parts.topBar.addControl(button);
    }

    public boolean mayClose() {
        return !reviews.hasUnsavedMarks()
                || parts.dialogs.confirm("Your own scores and comments could not be kept for next time. Quit anyway?");
    }

    private void chooseClass() {
        parts.dialogs
                .toOpen("Choose the folder or zip that holds the class's work")
                .ifPresent(path -> Windows.afterFocusReturns(parts.window, () -> mark(path)));
    }

    public void mark(Path path) {
        parts.notice.attempt(() -> open(path));
    }

    private void open(Path path) {
        MarksWindow marks = new MarksWindow(parts.window, path, reviews, parts.opener::openMarked);
        latest = Optional.of(marks);
        marks.open(parts.notice, parts.commands::refresh);
        parts.commands.refresh();
    }
}
