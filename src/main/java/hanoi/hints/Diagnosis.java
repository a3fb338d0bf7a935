package hanoi.hints;

import hanoi.source.SourceLine;
import hanoi.trace.SourceFile;
import java.math.BigInteger;
import java.util.List;

/**
 * The cause of a wrong run, as three hints that give away more and more: what, which call, and which line.
 *
 * @param wrongResult the number of the call whose result is to blame, or 0
 */
public record Diagnosis(SourceLine line, String what, String whichCall, String advice, BigInteger wrongResult) {
    public Diagnosis(SourceLine line, String what, String whichCall, String advice) {
        this(line, what, whichCall, advice, BigInteger.ZERO);
    }

    /** The line is named with its file if there are several {@code sources}. */
    public List<String> hints(List<SourceFile> sources) {
        return List.of(what, whichCall, "Look at " + line.describe(sources) + ". " + advice);
    }
}
