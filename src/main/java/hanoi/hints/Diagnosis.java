package hanoi.hints;

import hanoi.source.SourceLine;

/**
 * What a wrong run looks like, from the run alone. Its line and its advice have not been tried, so hints use the line only as
 * the first place to search. The keys of worksheets print both, and a version code must give the key that it gave.
 */
public record Diagnosis(SourceLine line, String what, String whichCall, String advice) {}
