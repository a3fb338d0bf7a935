package hanoi.source.syntax;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A part of an expression, with the source text around its own parts. {@code a[i + 1]} has the parts {@code a} and
 * {@code i + 1}, and the texts "", "[" and "]". Two terms that read alike are still two terms.
 */
public final class Term {
    public enum Kind {
        /** A variable, or a field after its object. */
        NAME,
        /** An element of an array. */
        ELEMENT,
        /** A method call. Its object comes first, if it {@link #hasObject has one}. */
        CALL,
        COMPARISON,
        AND,
        OR,
        NOT,
        /** {@code a ? b : c} */
        CHOICE,
        BRACKETS,
        /** {@code n++} or {@code n--} */
        POSTFIX,
        /** {@code ++n} or {@code --n} */
        PREFIX,
        /** With {@code =}, {@code +=} or the like. */
        ASSIGNMENT,
        /** Arithmetic, a cast or {@code instanceof}. */
        OPERATOR,
        /** {@code new}, or the elements of an array. */
        CREATION,
        /** Has no parts here: a literal, {@code this}, a lambda or a {@code switch}. */
        WHOLE
    }

    public final Kind kind;
    /** The variable, the method or the operator. */
    public final String name;

    public final boolean hasObject;
    public final List<Term> parts;
    private final List<String> texts;
    private final String source;

    Term(Kind kind, String name, boolean hasObject, List<Term> parts, List<String> texts) {
        this.kind = kind;
        this.name = name;
        this.hasObject = hasObject;
        this.parts = parts;
        this.texts = texts;
        source = with(Term::toString);
    }

    /** The source, with each part as this function writes it. */
    public String with(Function<Term, String> part) {
        StringBuilder text = new StringBuilder(texts.get(0));
        for (int i = 0; i < parts.size(); i++) {
            text.append(part.apply(parts.get(i))).append(texts.get(i + 1));
        }
        return text.toString();
    }

    public Term withoutBrackets() {
        return kind == Kind.BRACKETS ? parts.get(0).withoutBrackets() : this;
    }

    public boolean isVariable() {
        return kind == Kind.NAME && parts.isEmpty();
    }

    /** Whether it stores a value in its first part. */
    public boolean stores() {
        return kind == Kind.ASSIGNMENT || kind == Kind.PREFIX || kind == Kind.POSTFIX;
    }

    /** Whether this term, or any term inside it, passes the test. */
    public boolean has(Predicate<Term> test) {
        if (test.test(this)) {
            return true;
        }
        for (Term part : parts) {
            if (part.has(test)) {
                return true;
            }
        }
        return false;
    }

    /** Whether this term, or one inside it, sets this variable. */
    public boolean sets(String variable) {
        return has(term ->
                term.stores() && term.parts.get(0).withoutBrackets().name.equals(variable));
    }

    /** The right side of {@code x = ...}. Any other term is its own value. */
    public Term assigned() {
        return kind == Kind.ASSIGNMENT && name.equals("=") ? parts.get(1) : this;
    }

    public boolean contains(Term other) {
        return has(other::equals);
    }

    /** This term and all the terms inside it. */
    public Stream<Term> all() {
        return Stream.concat(Stream.of(this), parts.stream().flatMap(Term::all));
    }

    /** The source on one line, without its comments. */
    @Override
    public String toString() {
        return source;
    }
}
