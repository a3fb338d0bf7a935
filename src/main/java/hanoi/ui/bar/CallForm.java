package hanoi.ui.bar;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.source.call.CallTemplate;
import hanoi.source.compile.Compilation;
import hanoi.subject.ProgramSubject;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The call that starts a program: typed, chosen from its //CALL lines, or filled in with a field for each parameter. */
final class CallForm {
    private static final String WHOLE_PROGRAM = "The whole program";

    private final Consumer<String> run;
    private final JTextField call = Fields.text("programCall", "A call to start the program with", 16);
    private final JButton choose =
            Widgets.flat(Widgets.named(new JButton(ButtonIcon.DOWN), "chooseCall", "Choose a call"));
    private final JPanel callGroup = Widgets.group("Call", 4, call);
    private final JPanel parameters = Widgets.group("", 6);
    private final JPanel panel = Widgets.group("", 0, callGroup, parameters);
    private final List<JTextField> fields = new ArrayList<>();
    private @Nullable CallTemplate template;
    private @Nullable ProgramSubject program;

    /** {@code run} gets a blank call for the program's own start. */
    CallForm(Consumer<String> run) {
        this.run = run;
        call.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, choose);
        choose.setFocusable(false);
        choose.addActionListener(event -> showList());
        Keys.bind(call, "DOWN", this::showList);
        onEnter(call, call::getText);
    }

    JComponent component() {
        return panel;
    }

    JComponent firstField() {
        return fields.isEmpty() ? call : fields.get(0);
    }

    void show(ProgramSubject next) {
        program = next;
        Compilation compiled = next.compiled();
        CallTemplate suggested = next.outcome()
                .suggestedCall()
                .filter(any -> compiled.listedCalls().isEmpty() && !compiled.startsByItself())
                .orElse(null);
        if (suggested != null && !suggested.arguments().isEmpty()) {
            if (!suggested.equals(template)) {
                offer(suggested);
            }
        } else if (template != null && !next.options().call().equals(Optional.of(filledIn()))) {
            template = null;
            fields.clear();
        }
        parameters.setVisible(template != null);
        callGroup.setVisible(template == null);
        choose.setVisible(choices().size() > 1);
        call.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, compiled.startsByItself() ? WHOLE_PROGRAM : "");
        call.setText(next.options()
                .call()
                .or(compiled::call)
                .or(() -> next.outcome().suggestedCall().map(CallTemplate::text))
                .orElse(""));
        call.setCaretPosition(0);
    }

    private void offer(CallTemplate next) {
        template = next;
        fields.clear();
        parameters.removeAll();
        if (!next.ofObject().isEmpty()) {
            addFields("new " + next.type() + "(", next.ofObject());
        }
        addFields((next.ofObject().isEmpty() ? "" : ").") + next.method() + "(", next.ofMethod());
        parameters.add(Widgets.styled(Widgets.label(")"), "strong"));
        parameters.add(Widgets.button("runCall", "Run", () -> run.accept(filledIn())));
        parameters.revalidate();
    }

    private void addFields(String start, List<CallTemplate.Argument> arguments) {
        parameters.add(Widgets.styled(Widgets.label(start), "strong"));
        for (CallTemplate.Argument argument : arguments) {
            JTextField field = Fields.text(
                    "argument " + fields.size(),
                    argument.type() + " " + argument.name(),
                    argument.text().length() > 3 ? 8 : 3);
            field.setText(argument.text());
            onEnter(field, this::filledIn);
            fields.add(field);
            parameters.add(Widgets.group(argument.name() + " =", 2, field));
        }
    }

    private String filledIn() {
        return requireNonNull(template)
                .textWith(fields.stream().map(JTextField::getText).toList());
    }

    /** The calls that the user can choose from. A blank call starts the program in its own way, usually at main. */
    private List<String> choices() {
        Compilation compiled = requireNonNull(program).compiled();
        return Stream.concat(Stream.of("").filter(any -> compiled.startsByItself()), compiled.listedCalls().stream())
                .distinct()
                .toList();
    }

    private void showList() {
        if (choose.isVisible()) {
            MenuItems.showUnder(
                    call,
                    choices().stream()
                            .<JComponent>map(choice ->
                                    MenuItems.item("call " + choice, choice.isEmpty() ? WHOLE_PROGRAM : choice, () -> {
                                        Keys.returnFocus(call);
                                        run.accept(choice);
                                    }))
                            .toList());
        }
    }

    private void onEnter(JTextField field, Supplier<String> text) {
        field.addActionListener(event -> {
            Keys.returnFocus(field);
            run.accept(text.get());
        });
        Keys.bind(field, "ESCAPE", () -> {
            show(requireNonNull(program));
            Keys.returnFocus(field);
        });
    }
}
