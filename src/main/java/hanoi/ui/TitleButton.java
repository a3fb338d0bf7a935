package hanoi.ui;

import hanoi.subject.Subject;
import hanoi.ui.command.Command;
import hanoi.ui.editor.Editing;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.widget.Widgets;
import hanoi.values.ValueText;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.SwingConstants;

/** Says what the window shows. A click on it opens the gallery. */
final class TitleButton {
    private static final int MAX_LENGTH = 30;

    private TitleButton() {}

    static JButton create(SubjectOpener opener, Editing editing, Command gallery) {
        JButton button = Widgets.styled(Widgets.flat(Widgets.plainText(new JButton(ButtonIcon.DOWN))), "title");
        button.setName("title");
        button.setHorizontalTextPosition(SwingConstants.LEADING);
        button.setToolTipText("Examples, New and Open");
        button.addActionListener(gallery);
        Runnable update = () -> button.setText(ValueText.shortened(
                editing.session().map(session -> session.draft().name()).orElseGet(() -> titleOf(opener.shown())),
                MAX_LENGTH));
        opener.addListener(opened -> update.run());
        editing.onChange(update);
        return button;
    }

    private static String titleOf(Optional<SubjectOpener.Opened> opened) {
        return opened.map(shown -> shown.subject().title()).orElse(Subject.Lesson.TITLE);
    }
}
