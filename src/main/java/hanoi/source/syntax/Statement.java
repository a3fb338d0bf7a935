package hanoi.source.syntax;

import java.util.ArrayList;
import java.util.List;

/** An expression that a program works out in one go, and what for. */
public final class Statement {
    public enum Role {
        /** The condition of an {@code if} or a loop. */
        TEST,
        RETURN,
        /** The value that one case gives to a {@code switch} expression. */
        YIELD,
        /** The first value of a variable. */
        DECLARATION,
        /** An assignment or a call that stands by itself. */
        ACTION
    }

    private final Role role;
    private final int start;
    private final int end;
    private final Term term;
    private final List<Term> tests = new ArrayList<>();

    Statement(Role role, int start, int end, Term term) {
        this.role = role;
        this.start = start;
        this.end = end;
        this.term = term;
        addChoices(term);
        if (role == Role.TEST) {
            tests.add(term);
        }
    }

    private void addChoices(Term whole) {
        for (Term part : whole.parts) {
            addChoices(part);
            if (whole.kind == Term.Kind.CHOICE && part.equals(whole.parts.get(0))) {
                tests.add(part);
            }
        }
    }

    public Role role() {
        return role;
    }

    /** Where its code begins in the text. A test's begins at the {@code if} or {@code while}. */
    public int start() {
        return start;
    }

    /** Just past where its code ends. */
    public int end() {
        return end;
    }

    public Term term() {
        return term;
    }

    /** The condition before each {@code ?}, and then the whole expression if this statement is a test. */
    public List<Term> tests() {
        return tests;
    }
}
