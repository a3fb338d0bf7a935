package hanoi.marking.diagnosis;

import hanoi.source.SourceLine;
import java.util.List;

/** The cause of a wrong run, as three hints that give away more and more: what, which call, and which line. */
public record Diagnosis(SourceLine line, String what, String whichCall, String advice) {
    /** {@code where} words the place, such as "line 4". */
    public List<String> hints(String where) {
        return List.of(what, whichCall, "Look at " + where + ". " + advice);
    }
}
