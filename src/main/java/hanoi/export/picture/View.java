package hanoi.export.picture;

import hanoi.puzzle.Run;

/** What a picture shows. */
public enum View {
    PEGS,
    STACK,
    TREE,
    /** Those of the three that the run can fill, together. */
    ALL;

    public boolean fits(Run run) {
        boolean hasCalls = run.trace().calls().signum() > 0;
        return this == PEGS
                ? run.game().isPresent()
                : hasCalls || (this == ALL && run.game().isPresent());
    }
}
