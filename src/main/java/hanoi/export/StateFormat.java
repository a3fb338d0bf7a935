package hanoi.export;

import hanoi.puzzle.Run;
import hanoi.trace.Step;
import java.io.IOException;
import java.io.Writer;

/** The ways to write the state of a run at one step. */
public enum StateFormat {
    TEXT,
    JSON;

    public void write(Run run, Step step, Writer out) throws IOException {
        if (this == JSON) {
            StateJson.write(run, step, out);
        } else {
            out.write(StateText.of(run, step));
        }
    }
}
