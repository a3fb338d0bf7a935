package hanoi.trace;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A method that is running or waiting at a {@link Moment}: a recursive call, main, or a helper such as {@code swap}. */
public interface LiveMethod {
    /** Stands for the result that a method waits for. */
    String AWAITED = "▢";

    String name();

    SourceFile file();

    /** The line that it has just run, or at which it waits; 0 for none. */
    int line();

    /** The line of its name. */
    int headerLine();

    /** How many methods wait below it. */
    int depth();

    /** The number of this recursive call or, for a helper, of the call that it runs inside. It is 0 outside the recursion. */
    BigInteger call();

    boolean isRecursiveCall();

    /** With its arguments as it was called, such as {@code reverse("abc")}. */
    String written();

    /** By their parameters' names, as they were passed. */
    Map<String, String> arguments();

    /** {@code this}, the parameters and the locals in scope, in that order, as they are now. */
    Map<String, Value> variables();

    /** The expression that this method still has to evaluate when its callee returns, such as {@code ▢ * 3 - 6}. */
    Optional<String> owed();

    /** What this method did on its way to its current line. Earlier rounds of a loop are left out. */
    List<Note> notes();

    /** The {@link Detail#row row} of the last line that it runs itself. */
    BigInteger lastRow();

    /** The variables that are positions in this array, list or string. A grid's rows are dimension 0. */
    Set<String> indexesOf(String variable, int dimension);
}
