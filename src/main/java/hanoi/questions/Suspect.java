package hanoi.questions;

import hanoi.trace.SourceFile;

/** The line that is wrong in a subject, and what to do about it. */
public record Suspect(SourceFile file, int line, String advice) {}
