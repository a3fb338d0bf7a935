package hanoi.table;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;

/** Columns, and rows that are made as they are read, because there can be more rows than fit in memory. */
public record Table(String title, List<Column> columns, BigInteger size, Rows rows) {
    /** Gives each row to the consumer, in order. */
    @FunctionalInterface
    public interface Rows {
        void forEach(Consumer<List<String>> action);
    }

    public static Table of(String title, List<Column> columns, List<List<String>> rows) {
        return new Table(title, columns, BigInteger.valueOf(rows.size()), rows::forEach);
    }

    public List<String> header() {
        return columns.stream().map(Column::name).toList();
    }
}
