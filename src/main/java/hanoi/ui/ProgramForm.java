package hanoi.ui;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.marking.Report;
import hanoi.marking.RunOptions;
import hanoi.marking.Subject;
import hanoi.marking.Verdict;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** The controls that a program is run with: its input, the call that starts it, and leave to use anything. */
final class ProgramForm {
    /** Parts the lines of the input in its one-line field. */
    private static final String LINE_END = "\\n";

    private final SubjectOpener opener;
    private final JTextField input =
            Fields.text("programInput", "The program's input. " + LINE_END + " parts its lines.", 7);
    private final JTextField more = Fields.text("moreInput", "The next line of input", 10);
    private final JTextField call =
            Fields.text("programCall", "A call to start the program with, in place of main", 16);
    private final JPanel inputGroup = Widgets.group("Input", 4, input);
    private final JPanel moreGroup = Widgets.group("Type its input", 4, more);
    private final JPanel callGroup = Widgets.group("Call", 4, call);
    private final JButton trust;

    ProgramForm(SubjectOpener opener, FileDialogs dialogs) {
        this.opener = opener;
        trust = Widgets.button("trust", "Trust It and Run…", () -> {
            if (dialogs.confirm("The program will be able to do all that you can on this computer. Run it?")) {
                opener.reopen(RunOptions::withTrust);
            }
        });
        onEnter(input, typed -> opener.reopen(task -> task.withInput(typed.replace(LINE_END, "\n"))));
        onEnter(more, typed -> opener.reopen(task -> task.withInput(inputSoFar() + typed + "\n")));
        onEnter(call, typed -> opener.reopen(task -> task.withCall(typed)));
        call.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "main");
    }

    void addTo(SetupBar bar, Commands commands) {
        Stream.of(inputGroup, moreGroup, callGroup, trust).forEach(bar::add);
        commands.add(
                Menu.PUZZLE,
                new Command(
                                "editInput",
                                "The Program's Input…",
                                () -> bar.edit(moreGroup.isVisible() ? more : input),
                                "menu I")
                        .enabledIf(() -> findings().isPresent()),
                new Command("editCall", "Start the Program with a Call…", () -> bar.edit(call), "menu L")
                        .enabledIf(() -> findings().isPresent()));
        opener.addListener(subject -> {
            show(subject);
            commands.refresh();
            Optional<JTextField> wanted = moreGroup.isVisible()
                    ? Optional.of(more)
                    : findings().flatMap(Report.Findings::callToTry).map(text -> call);
            wanted.ifPresent(field -> SwingUtilities.invokeLater(() -> bar.edit(field)));
        });
    }

    private void show(Optional<Subject.HandedIn> subject) {
        Optional<Verdict> verdict = subject.map(its -> its.report().verdict());
        moreGroup.setVisible(verdict.equals(Optional.of(Verdict.NEEDS_INPUT)));
        inputGroup.setVisible(findings().isPresent()
                && (!moreGroup.isVisible() || !inputSoFar().isEmpty()));
        callGroup.setVisible(findings().isPresent() && !moreGroup.isVisible());
        trust.setVisible(verdict.equals(Optional.of(Verdict.REFUSED)));
        input.setText(inputSoFar().replaceFirst("\n$", "").replace("\n", LINE_END));
        more.setText("");
        call.setText(subject.flatMap(its -> its.task().call())
                .or(() -> findings().flatMap(Report.Findings::callToTry))
                .orElse(""));
    }

    private Optional<Report.Findings> findings() {
        return opener.shown().flatMap(subject -> subject.report().program());
    }

    private String inputSoFar() {
        String typed = findings().map(Report.Findings::input).orElse("");
        return typed.isEmpty() || typed.endsWith("\n") ? typed : typed + "\n";
    }

    private void onEnter(JTextField field, Consumer<String> action) {
        field.addActionListener(event -> {
            Keys.returnFocus(field);
            action.accept(field.getText());
        });
        Keys.bind(field, "ESCAPE", () -> {
            show(opener.shown());
            Keys.returnFocus(field);
        });
    }
}
