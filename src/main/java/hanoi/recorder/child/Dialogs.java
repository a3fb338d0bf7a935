package hanoi.recorder.child;

import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code JOptionPane}, on the console. The instrumenter passes on only a dialog's message. */
public final class Dialogs {
    private static final int YES = 0;
    private static final int NO = 1;

    private Dialogs() {}

    public static void showMessageDialog(@Nullable Object message) {
        System.out.println(message);
    }

    /** Null at the end of the input, as after Cancel. */
    public static @Nullable String showInputDialog(@Nullable Object message) throws IOException {
        System.out.print(message + " ");
        return Console.console().readLine();
    }

    public static int showConfirmDialog(@Nullable Object message) throws IOException {
        String answer = showInputDialog(message + " (y/n)");
        return answer != null && answer.toLowerCase(Locale.ROOT).startsWith("y") ? YES : NO;
    }
}
