package hanoi.export.table;

import java.io.IOException;
import java.util.List;

/** Writes one table in one format, a row at a time. */
interface TableWriter {
    void start() throws IOException;

    void row(List<String> cells) throws IOException;

    default void finish() throws IOException {}
}
