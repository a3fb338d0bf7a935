package hanoi.puzzle;

/** A move was refused. The message is the rule that it breaks. */
public final class IllegalMoveException extends IllegalArgumentException {
    private final Rule rule;

    IllegalMoveException(Rule rule) {
        super(rule.text());
        this.rule = rule;
    }

    public Rule rule() {
        return rule;
    }
}
