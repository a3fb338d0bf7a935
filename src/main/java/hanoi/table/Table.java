package hanoi.table;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;

/** Columns, and rows that are made as they are read: there can be more than any memory holds. */
public record Table(String title, List<Column> columns, BigInteger size, Rows rows) {
    /** Hands over each row, in order. */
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
