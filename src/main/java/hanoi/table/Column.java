package hanoi.table;

/**
 * A column of a table.
 *
 * @param numeric whether it holds numbers, which line up on the right
 * @param widest how many characters a cell can reach, where that is known before the rows are; else 0
 */
public record Column(String name, boolean numeric, int widest) {
    public static Column text(String name) {
        return new Column(name, false, 0);
    }

    public static Column upTo(String name, Number greatest) {
        return new Column(name, true, greatest.toString().length());
    }
}
