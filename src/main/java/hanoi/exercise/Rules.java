package hanoi.exercise;

import java.util.OptionalDouble;
import java.util.Set;

/**
 * How the answers for one method are judged.
 *
 * @param points its share of the marks
 * @param tolerance by how much a double may differ, if the teacher has said so
 * @param checker the name of the teacher's method that judges a result, or empty
 */
public record Rules(OptionalDouble points, OptionalDouble tolerance, Order order, String checker, Set<Rule> extra) {
    /** Whether the items of a result, or the lines that are printed, may come in another order than the model's. */
    public enum Order {
        ANY,
        EXACT,
        NOT_STATED
    }

    public enum Rule {
        NO_LOOPS,
        EFFICIENT
    }

    public static final Rules USUAL =
            new Rules(OptionalDouble.empty(), OptionalDouble.empty(), Order.NOT_STATED, "", Set.of());

    public Rules withOrder(Order other) {
        return new Rules(points, tolerance, other, checker, extra);
    }

    public boolean has(Rule rule) {
        return extra.contains(rule);
    }
}
