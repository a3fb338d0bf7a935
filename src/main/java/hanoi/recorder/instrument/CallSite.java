package hanoi.recorder.instrument;

import hanoi.source.SourceLine;

/**
 * A place in the source where a call is made or ends, and the line that runs after it.
 *
 * @param method the name of the method that it is in
 * @param dropsResult whether the call returns a value that nothing uses
 */
public record CallSite(String method, SourceLine line, int nextLine, boolean dropsResult) {}
