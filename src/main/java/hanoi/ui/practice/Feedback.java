package hanoi.ui.practice;

import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Widgets;

/** The line of a practice bar that says how an answer went. */
final class Feedback {
    final Paragraph text = Widgets.padded(new Paragraph(4), 2, 12, 5);

    Feedback(String id) {
        text.setName(id);
    }

    void info(String words) {
        show("muted", words);
    }

    void success(String words) {
        show("hint", words);
    }

    void error(String words) {
        show("problem", words);
    }

    private void show(String style, String words) {
        Widgets.styled(text, style).setText(words);
    }
}
