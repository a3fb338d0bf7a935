package hanoi.ui;

import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.util.function.Consumer;

/** The system's clipboard, which another program may be holding. */
final class SystemClipboard {
    private SystemClipboard() {}

    static void use(Notice notice, Consumer<Clipboard> work) {
        try {
            work.accept(Toolkit.getDefaultToolkit().getSystemClipboard());
        } catch (IllegalStateException busy) {
            notice.show("Another program is using the clipboard. Try again.");
        }
    }
}
