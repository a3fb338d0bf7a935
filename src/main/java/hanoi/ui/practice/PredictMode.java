package hanoi.ui.practice;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.playback.Playback;
import hanoi.practice.Prediction;
import hanoi.progress.Score;
import hanoi.questions.Question;
import hanoi.questions.predict.Prompt;
import hanoi.table.Sentence;
import hanoi.trace.Call;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** Asks what the next step does, with a field for each part of the answer. */
public final class PredictMode implements Mode {
    private final Playback playback;
    private final Prediction prediction;
    private final Consumer<Score> onEnd;
    private final Paragraph question = Widgets.padded(Widgets.styled(new Paragraph(3), "sentence"), 5, 12, 2);
    private final JPanel row = Widgets.padded(new JPanel(new RowLayout(12, true)), 2, 12, 2);
    private final Feedback feedback = new Feedback("predictFeedback");
    private final JLabel score = Widgets.styled(new JLabel(), "muted");
    private final JButton nextButton = Widgets.button("predictOnward", "Check", this::next);
    private final JComponent revealButton;
    private final JComponent stopButton;
    private final JComponent bar = new VerticalPanel(question, row, feedback.text);
    private final List<JTextField> fields = new ArrayList<>();

    public PredictMode(Playback playback, Prediction prediction, Action reveal, Action stop, Consumer<Score> onEnd) {
        this.onEnd = onEnd;
        this.playback = playback;
        this.prediction = prediction;
        revealButton = Widgets.framed(Widgets.labelled(Widgets.button(reveal), "Reveal (F2)"));
        stopButton = Widgets.labelled(Widgets.button(stop), "Leave");
        question.setName("question");
        score.setName("score");
        Widgets.styled(nextButton, "primary");
        show();
    }

    @Override
    public JComponent bar() {
        return bar;
    }

    @Override
    public void focus() {
        if (fields.isEmpty()) {
            Keys.returnFocus(bar);
        } else {
            fields.get(0).requestFocusInWindow();
        }
    }

    public boolean hasQuestion() {
        return prediction.prompt().isPresent();
    }

    /** Shows the answer, or else the next question, so that a teacher needs only one key. */
    public void reveal() {
        if (prediction.isAnswered()) {
            next();
        } else {
            prediction.reveal();
            showAnswer("");
        }
    }

    private void next() {
        if (prediction.isAnswered()) {
            prediction.next();
            show();
            focus();
            if (!hasQuestion()) {
                onEnd.accept(prediction.result());
            }
        } else if (hasQuestion()) {
            check(prediction.prompt().orElseThrow());
        }
    }

    private void check(Prompt prompt) {
        List<String> typed = fields.stream().map(JTextField::getText).toList();
        List<Integer> wrong = prompt.wrongBlanks(typed);
        // Enter in a row that is half filled in only goes on to the next field.
        Optional<JTextField> empty = wrong.stream()
                .map(fields::get)
                .filter(field -> field.getText().isBlank())
                .findFirst();
        if (empty.isPresent()) {
            empty.get().requestFocusInWindow();
        } else if (prediction.answer(typed)) {
            showAnswer("Right. ");
        } else {
            outline(wrong);
            feedback.error("Not quite. " + prompt.whyWrong(typed));
            fields.get(wrong.get(0)).requestFocusInWindow();
        }
    }

    private void showAnswer(String verdict) {
        Prompt prompt = prediction.prompt().orElseThrow();
        List<Question.Blank> blanks = prompt.blanks();
        IntStream.range(0, fields.size())
                .forEach(i -> fields.get(i).setText(blanks.get(i).answer()));
        outline(List.of());
        feedback.success(verdict
                + (prompt.topic() == Prompt.Topic.RESUME
                        ? "Call " + blanks.get(0).answer() + ", "
                                + blanks.get(0).note() + ", resumes at line "
                                + blanks.get(1).answer() + "."
                        : Sentence.of(prompt.run(), playback.snapshot().now(), false)));
        nextButton.setText("Next");
        score.setText(prediction.score());
        focus();
    }

    /** In columns. It does not depend on the answer, whose length would be a hint. */
    private int widthOf(Question.Blank blank, Prompt prompt) {
        if (Set.of("prints", "calls").contains(blank.label())) {
            return 20;
        }
        if (argumentNamed(blank).length() > 6) {
            return 10;
        }
        return prompt.topic() == Prompt.Topic.LINE || prompt.topic() == Prompt.Topic.RESULT ? 8 : 4;
    }

    /** The running call's own argument for a blank, which is on show anyway. Empty if there is none. */
    private String argumentNamed(Question.Blank blank) {
        Call call = playback.snapshot().step().running().call();
        int parameter = call.method().parameters().indexOf(blank.label());
        return parameter >= 0 && parameter < call.arguments().size()
                ? call.arguments().get(parameter)
                : "";
    }

    private String howToAnswer(Prompt prompt) {
        boolean asksForArray = prompt.topic() == Prompt.Topic.NEXT_CALL
                && prompt.blanks().stream()
                        .anyMatch(blank -> argumentNamed(blank).startsWith("["));
        return "Type the answer and press Enter."
                + (asksForArray ? " Write an array as [1, 2], or by its name if it is passed on." : "");
    }

    private void outline(List<Integer> wrong) {
        IntStream.range(0, fields.size())
                .forEach(i -> fields.get(i)
                        .putClientProperty(
                                FlatClientProperties.OUTLINE,
                                wrong.contains(i) ? FlatClientProperties.OUTLINE_ERROR : null));
    }

    private void show() {
        row.removeAll();
        fields.clear();
        prediction.prompt().ifPresent(prompt -> {
            for (Question.Blank blank : prompt.blanks()) {
                JTextField field = Fields.text("answer" + fields.size(), blank.label(), widthOf(blank, prompt));
                field.addActionListener(event -> next());
                fields.add(field);
                row.add(Widgets.group(blank.label(), 4, field));
            }
            Stream.of(nextButton, revealButton).forEach(row::add);
        });
        score.setText(hasQuestion() ? score.getText() : "");
        row.add(RowLayout.STRETCH, score);
        row.add(stopButton);
        nextButton.setText("Check");
        question.setText(prediction
                .prompt()
                .map(prompt -> prompt.question().text())
                .orElse("That was the last question: " + prediction.score() + "."));
        feedback.info(prediction.prompt().map(this::howToAnswer).orElse("Escape goes back to watching."));
        row.revalidate();
        row.repaint();
    }
}
