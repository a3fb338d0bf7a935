package hanoi.ui;

import hanoi.playback.Breakpoints;
import hanoi.playback.Playback;
import hanoi.playback.RowSearch;
import hanoi.playback.SourceMarks;
import hanoi.source.SourceLine;
import hanoi.table.DryRun;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.SourceFile;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.editor.EditSession;
import hanoi.ui.editor.Editing;
import hanoi.ui.pane.MarkedCode;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Widgets;
import hanoi.util.Lazy;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** The ways to go to what matters: breakpoints, a line, the next base case, and the last change of a variable or a cell. */
final class StopCommands {
    private final WindowParts parts;
    private final Editing editing;
    private final Playback playback;
    private final Lazy<JTextField> variable = new Lazy<>(this::addField);
    private Optional<EditSession> connected = Optional.empty();

    StopCommands(WindowParts parts, Editing editing) {
        this.parts = parts;
        this.editing = editing;
        playback = parts.playback;
        connect(parts.source.code(), parts.source::file);
        editing.onChange(this::connectEditor);
        playback.breakpoints.addListener(() -> {
            connectEditor();
            parts.commands.refresh();
        });
    }

    void addTo(Commands commands) {
        Breakpoints breakpoints = playback.breakpoints;
        commands.add(
                Menu.RUN,
                new Command(
                                "nextBaseCase",
                                "Next Base Case",
                                () -> go(search().nextBaseCase(), "There is no later base case."),
                                "shift B")
                        .enabledIf(() ->
                                isFree() && playback.snapshot().trace().calls().signum() > 0),
                new Command("lastChange", "Go to the Last Change of…", this::askForVariable, "V")
                        .enabledIf(() -> isFree() && !search().names().isEmpty()),
                new Command("toggleBreakpoint", "Breakpoint on This Line", this::toggleHere, "F9")
                        .enabledIf(this::hasLines),
                new Command("clearBreakpoints", "Remove All Breakpoints", breakpoints::clear)
                        .enabledIf(() -> !breakpoints.isEmpty()));
        commands.addKeys(
                Menu.RUN,
                new Command(
                                "nextBreakpoint",
                                "Run to the Next Breakpoint",
                                () -> go(
                                        search().next(breakpoints::stopAt),
                                        "No breakpoint is reached after this step."),
                                "J")
                        .enabledIf(() -> isFree() && !breakpoints.isEmpty()),
                new Command(
                                "previousBreakpoint",
                                "Run Back to a Breakpoint",
                                () -> go(
                                        search().previous(breakpoints::stopAt),
                                        "No breakpoint is reached before this step."),
                                "shift J")
                        .enabledIf(() -> isFree() && !breakpoints.isEmpty()));
    }

    private boolean isFree() {
        return !playback.snapshot().hidesFuture();
    }

    private boolean hasLines() {
        return DryRun.Kind.LINE.fits(playback.snapshot().trace());
    }

    private RowSearch search() {
        return new RowSearch(playback.snapshot());
    }

    private void go(Optional<Position> place, String otherwise) {
        parts.notice.clear();
        place.ifPresentOrElse(playback::seek, () -> parts.notice.show(otherwise));
    }

    /** The editor's line is that of its caret. Otherwise it is the line that runs. */
    private void toggleHere() {
        SourceLine running = SourceMarks.lineInView(playback.snapshot());
        editing.session()
                .filter(session -> session.panel.textArea().isFocusOwner())
                .ifPresentOrElse(
                        session -> playback.breakpoints.toggle(
                                session.draft().name(), session.panel.code().getCaretLineNumber() + 1),
                        () -> playback.breakpoints.toggle(running.file().name(), Math.max(1, running.number())));
    }

    private void connectEditor() {
        Optional<EditSession> session = editing.session();
        if (!session.equals(connected)) {
            connected = session;
            session.ifPresent(open -> connect(
                    open.panel.code(),
                    () -> new SourceFile(open.draft().name(), open.draft().text())));
        }
        session.ifPresent(open -> open.panel
                .code()
                .showBreakpoints(playback.breakpoints.in(open.draft().name())));
    }

    private void connect(MarkedCode code, Supplier<SourceFile> file) {
        code.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                SourceLine line = new SourceLine(file.get(), code.numberAt(event.getPoint()));
                if (hasLines() && (SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger())) {
                    JPopupMenu menu = new JPopupMenu();
                    itemsFor(line, code.wordAt(event.getPoint())).forEach(menu::add);
                    menu.show(code, event.getX(), event.getY());
                } else if (hasLines() && code.isInTheMargin(event.getPoint())) {
                    playback.breakpoints.toggle(line.file().name(), line.number());
                }
            }
        });
    }

    private List<JComponent> itemsFor(SourceLine line, String word) {
        Predicate<Moment> isThere = moment -> RowSearch.isOnLine(moment, line);
        String name = "Line " + line.number();
        List<JComponent> items = new ArrayList<>(List.of(
                MenuItems.item(
                        "runToLine",
                        "Run to " + name,
                        () -> go(search().next(isThere), name + " does not run after this step.")),
                MenuItems.item(
                        "runBackToLine",
                        "Run Back to " + name,
                        () -> go(search().previous(isThere), name + " does not run before this step."))));
        if (search().names().contains(word)) {
            items.add(MenuItems.item("lastChangeOf", "Go to the Last Change of " + word, () -> goToLastChange(word)));
        }
        items.forEach(item -> item.setEnabled(isFree()));
        boolean isSet = playback.breakpoints.in(line.file().name()).contains(line.number());
        items.add(MenuItems.item(
                "breakpointHere",
                isSet ? "Remove the Breakpoint" : "Set a Breakpoint",
                () -> playback.breakpoints.toggle(line.file().name(), line.number())));
        return items;
    }

    private void goToLastChange(String typed) {
        go(search().lastChange(typed), typed.strip() + " has not changed before this step.");
    }

    private void askForVariable() {
        parts.topBar.edit(variable.get());
    }

    /** It keeps its text, so that the same keys go one change further back. */
    private JTextField addField() {
        JTextField field = Fields.text("lastChangeField", "A variable, or a cell such as a[2]", 6);
        field.addActionListener(event -> {
            if (parts.notice.attempt(() -> goToLastChange(field.getText()), field)) {
                Keys.returnFocus(field);
            }
        });
        Keys.bind(field, "ESCAPE", () -> {
            parts.notice.clear();
            Keys.returnFocus(field);
        });
        parts.topBar.addOnDemand(Widgets.group(
                "Go to the last change of",
                6,
                field,
                Widgets.styled(Widgets.label("Type a variable, or a cell such as a[2]."), "muted")));
        return field;
    }
}
