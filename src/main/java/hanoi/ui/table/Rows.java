package hanoi.ui.table;

import static java.math.BigInteger.ZERO;

import hanoi.table.Column;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/**
 * What a {@link LongTable} shows. Rows are numbered from 1, and made only when they are looked at.
 *
 * @param current the row to mark and keep in view, or 0 for none
 */
public record Rows(
        List<Column> columns, BigInteger count, BigInteger current, Function<BigInteger, List<String>> cells) {
    static final Rows NONE = new Rows(List.of(), ZERO, ZERO, row -> List.of());
}
