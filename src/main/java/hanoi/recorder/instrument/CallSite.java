package hanoi.recorder.instrument;

import hanoi.source.SourceLine;

/** A place in the source where a call is made or ends, and the line that runs after it. */
public record CallSite(SourceLine line, int nextLine) {}
