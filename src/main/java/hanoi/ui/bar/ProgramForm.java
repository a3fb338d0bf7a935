package hanoi.ui.bar;

import hanoi.io.TextFile;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Widgets;
import hanoi.util.Lazy;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The controls for running a program: its input, the call that starts it, and whether it is trusted. */
public final class ProgramForm {
    /** Separates the lines of the input in its one-line field. */
    private static final String LINE_END = "\\n";

    private final SetupBar bar;
    private final SubjectOpener opener;
    private final Notice notice;
    private final JTextField input =
            Fields.text("programInput", "The program's input. " + LINE_END + " starts a new line.", 7);
    private final JTextField more = Fields.text("moreInput", "The next line of input", 10);
    private final CallForm call;
    private final JTextField encoding =
            Fields.text("programEncoding", "The encoding of its files, such as Shift_JIS", 8);
    private final JPanel encodingGroup = Widgets.group("Encoding", 4, encoding);
    private final JPanel inputGroup = Widgets.group("Input", 4, input);
    private final JPanel moreGroup = Widgets.group("Type its input", 4, more);

    private final JButton trust;
    private @Nullable ProgramSubject program;

    private ProgramForm(SetupBar bar, SubjectOpener opener, FileDialogs dialogs, Notice notice) {
        this.bar = bar;
        this.opener = opener;
        this.notice = notice;

        trust = Widgets.button("trust", "Trust It and Run…", () -> {
            if (dialogs.confirm("The program will be able to do anything that you can do on this computer. Run it?")) {
                opener.reopen(RunOptions::withTrust);
            }
        });
        onEnter(input, typed -> opener.reopen(options -> options.withInput(typed.replace(LINE_END, "\n"))));
        onEnter(more, typed -> opener.reopen(options -> options.withInput(inputSoFar() + typed + "\n")));
        call = new CallForm(typed -> opener.reopen(options -> options.withCall(typed)));
        onEnter(encoding, typed -> opener.reopen(options -> options.withEncoding(TextFile.encodingNamed(typed))));
        Stream.of(inputGroup, moreGroup, call.component(), encodingGroup, trust).forEach(bar::addControl);
    }

    /** Adds the commands now, and the controls when the first program is opened. */
    public static void addTo(
            SetupBar bar, Commands commands, SubjectOpener opener, FileDialogs dialogs, Notice notice) {
        Lazy<ProgramForm> form = new Lazy<>(() -> new ProgramForm(bar, opener, dialogs, notice));
        BooleanSupplier hasProgram = () -> programIn(opener) != null;
        commands.add(
                Menu.EDIT,
                new Command(
                                "editInput",
                                "The Program's Input…",
                                () -> form.get().editInput(),
                                "menu I")
                        .enabledIf(hasProgram),
                new Command(
                                "editCall",
                                "Start the Program with a Call…",
                                () -> form.get().editCall(),
                                "menu L")
                        .enabledIf(hasProgram));
        opener.addListener(opened -> {
            if (hasProgram.getAsBoolean() || form.ifMade().isPresent()) {
                form.get().showOpened();
            }
            commands.refresh();
        });
    }

    private static @Nullable ProgramSubject programIn(SubjectOpener opener) {
        return opener.shown().isPresent() && opener.shown().get().subject() instanceof ProgramSubject shown
                ? shown
                : null;
    }

    private void editInput() {
        inputGroup.setVisible(inputGroup.isVisible() || !moreGroup.isVisible());
        bar.edit(moreGroup.isVisible() ? more : input);
    }

    private void editCall() {
        bar.edit(call.firstField());
    }

    private void showOpened() {
        program = programIn(opener);
        show();
        boolean isTyping = Keys.focusOwner() instanceof JTextArea text && text.isEditable();
        if (moreGroup.isVisible() && !isTyping) {
            SwingUtilities.invokeLater(() -> bar.edit(more));
        } else if (program != null && program.outcome().suggestedCall().isPresent() && !isTyping) {
            SwingUtilities.invokeLater(this::editCall);
        }
    }

    private void show() {
        if (program == null) {
            Stream.of(inputGroup, moreGroup, call.component(), encodingGroup, trust)
                    .forEach(control -> control.setVisible(false));
            return;
        }
        boolean waits = program.status() == Status.NEEDS_INPUT;
        moreGroup.setVisible(waits);
        inputGroup.setVisible(!inputSoFar().isEmpty() || (!waits && readsInput(program)));
        call.component().setVisible(!waits);
        encodingGroup.setVisible(!program.sources().stream().allMatch(source -> TextFile.isAscii(source.text()))
                && program.status() == Status.COMPILE_ERROR);
        trust.setVisible(program.status() == Status.REFUSED);
        input.setText(inputSoFar().replaceFirst("\n$", "").replace("\n", LINE_END));
        more.setText("");
        call.show(program);
        encoding.setText(program.options().encoding().name());
    }

    private static boolean readsInput(ProgramSubject program) {
        return program.sources().stream().anyMatch(source -> source.text().contains("System.in"));
    }

    private String inputSoFar() {
        String typed = program == null ? "" : program.input();
        return typed.isEmpty() || typed.endsWith("\n") ? typed : typed + "\n";
    }

    private void onEnter(JTextField field, Consumer<String> action) {
        field.addActionListener(event -> {
            Keys.returnFocus(field);
            notice.attempt(() -> action.accept(field.getText()), field);
        });
        Keys.bind(field, "ESCAPE", () -> {
            show();
            Keys.returnFocus(field);
        });
    }
}
