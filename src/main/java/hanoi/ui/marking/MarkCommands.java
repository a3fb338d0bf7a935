package hanoi.ui.marking;

import hanoi.marking.ReviewFolder;
import hanoi.ui.bar.SetupBar;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.settings.Settings;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Widgets;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;

/** Opens a class's marks window, and brings it back to the front. */
public final class MarkCommands {
    private final JComponent window;
    private final Notice notice;
    private final SubjectOpener opener;
    private final Commands commands;
    private final ReviewFolder reviews;
    private Optional<MarksWindow> latest = Optional.empty();

    public MarkCommands(JComponent window, Notice notice, SubjectOpener opener, Commands commands, Settings settings) {
        reviews = new ReviewFolder(settings.reviewsFolder());
        this.window = window;
        this.notice = notice;
        this.opener = opener;
        this.commands = commands;
    }

    public void addTo(SetupBar bar, FileDialogs dialogs) {
        Runnable choose = () -> dialogs.toOpen("Choose the folder or zip that holds the class's work")
                .ifPresent(this::mark);
        Runnable toFront = () -> latest.ifPresent(MarksWindow::toFront);
        Command back = new Command("backToMarks", "Back to the Marks", toFront, "menu shift M").icon(ButtonIcon.BACK);
        back.enabledIf(() -> latest.isPresent() && latest.get().isOpen());
        commands.add(Menu.FILE, new Command("markClass", "Mark a Class…", choose, "menu M"), back);
        JButton button = Widgets.button(back);
        button.setVisible(false);
        back.addPropertyChangeListener(event -> button.setVisible(back.isEnabled()));
        bar.addControl(button);
    }

    public boolean mayClose() {
        return !reviews.hasUnsavedMarks()
                || new FileDialogs(window)
                        .confirm("Your own scores and comments could not be kept for next time. Quit anyway?");
    }

    public void mark(Path path) {
        notice.attempt(() -> open(path));
    }

    private void open(Path path) {
        MarksWindow marks = new MarksWindow(window, path, reviews, opener::openMarked);
        latest = Optional.of(marks);
        marks.open(notice, commands::refresh);
        commands.refresh();
    }
}
