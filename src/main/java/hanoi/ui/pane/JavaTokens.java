package hanoi.ui.pane;

import java.util.Set;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.modes.JavaTokenMaker;

/** Java's syntax without the words that are keywords only in a module declaration: {@code to} is a peg here. */
final class JavaTokens extends JavaTokenMaker {
    private static final Set<String> MODULE_WORDS =
            Set.of("exports", "module", "open", "opens", "provides", "requires", "to", "transitive", "uses", "with");

    @Override
    public void addToken(char[] text, int start, int end, int type, int offset, boolean hyperlink) {
        boolean name =
                type == TokenTypes.RESERVED_WORD && MODULE_WORDS.contains(new String(text, start, end - start + 1));
        int from = start;
        // The editor wraps only between tokens, so each word of a comment is one.
        for (int at = start; type == TokenTypes.COMMENT_EOL && at < end; at++) {
            if (text[at] == ' ') {
                super.addToken(text, from, at, type, offset + from - start, hyperlink);
                from = at + 1;
            }
        }
        super.addToken(text, from, end, name ? TokenTypes.IDENTIFIER : type, offset + from - start, hyperlink);
    }
}
