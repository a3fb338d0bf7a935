package hanoi.source.compile;

import com.github.javaparser.Position;
import hanoi.source.SourceTokens;
import hanoi.source.TextOffsets;
import hanoi.trace.SourceFile;
import hanoi.util.IntList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A source with each token on a line of its own. A class file says only which line an instruction comes from, so
 * compiling this text makes it say which token. The program itself stays the same, with any compiler.
 */
public final class OneTokenPerLineSource {
    /** A class file keeps a line number in 16 bits. */
    private static final int MAX_LINES = 65_000;

    private final SourceFile original;
    private final TextOffsets offsets;
    private final StringBuilder spread = new StringBuilder();
    /** For each line of the spread text, where it starts in the original. */
    private final IntList starts = new IntList();

    private OneTokenPerLineSource(SourceFile original) {
        this.original = original;
        offsets = new TextOffsets(original.text());
    }

    /** Empty if the source is too long, or if it has characters that are no Java. */
    static Optional<OneTokenPerLineSource> of(SourceFile original) {
        List<Position> tokens = new SourceTokens(original).starts();
        OneTokenPerLineSource source = new OneTokenPerLineSource(original);
        source.breakBefore(tokens);
        boolean isReadable = !tokens.isEmpty() || !original.text().contains("{");
        return isReadable && source.starts.size() <= MAX_LINES ? Optional.of(source) : Optional.empty();
    }

    private void breakBefore(List<Position> tokens) {
        String text = original.text();
        BitSet breaks = new BitSet();
        tokens.forEach(token -> breaks.set(offsets.of(token)));
        starts.add(0);
        for (int at = 0; at < text.length(); at++) {
            // The lexer gives >> as two tokens, because they may close two lists of types.
            if (at > 0 && breaks.get(at) && !text.startsWith(">>", at - 1) && !text.startsWith(">=", at - 1)) {
                spread.append('\n');
                starts.add(at);
            }
            spread.append(text.charAt(at));
            if (text.charAt(at) == '\n') {
                starts.add(at + 1);
            }
        }
    }

    public SourceFile original() {
        return original;
    }

    SourceFile spread() {
        return new SourceFile(original.name(), spread.toString());
    }

    /** Where the token on a line of the spread text is in the original text. */
    public int offsetOf(int spreadLine) {
        return starts.get(Math.max(1, Math.min(starts.size(), spreadLine)) - 1);
    }

    public int originalLineOf(int spreadLine) {
        return offsets.lineAt(offsetOf(spreadLine));
    }
}
