package hanoi.text;

import java.util.regex.Pattern;

/** The commands' messages name their flags in brackets. The window and the students' feedback share those messages. */
public final class Flags {
    private static final Pattern FLAG =
            Pattern.compile(" \\(--(?:trust|column|disks|points|call|encoding|args|from|steps A\\.\\.B|step K)\\)");

    private Flags() {}

    public static String removedFrom(String message) {
        return FLAG.matcher(message).replaceAll("");
    }
}
