package hanoi.ui.widget;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.util.function.Consumer;

/** The system's clipboard, which another program may be holding. */
public final class SystemClipboard {
    private SystemClipboard() {}

    public static void use(Notice notice, Consumer<Clipboard> work) {
        try {
            work.accept(Toolkit.getDefaultToolkit().getSystemClipboard());
        } catch (IllegalStateException busy) {
            notice.show("Another program is using the clipboard. Try again.");
        }
    }
}
