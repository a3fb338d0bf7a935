package hanoi.export.picture;

import hanoi.puzzle.Run;

/** What a picture shows. */
public enum View {
    PEGS,
    STACK,
    TREE,
    /** Pegs, stack and tree together, as far as the run has them. */
    ALL;

    public boolean fits(Run run) {
        boolean hasCalls = run.trace().calls().signum() > 0;
        return this == PEGS
                ? run.game().isPresent()
                : hasCalls || (this == ALL && run.game().isPresent());
    }
}
