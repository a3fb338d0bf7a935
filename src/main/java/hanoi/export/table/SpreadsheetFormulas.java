package hanoi.export.table;

import java.util.regex.Pattern;

/** Knows which text a spreadsheet would take for a formula. */
final class SpreadsheetFormulas {
    private static final Pattern NUMBER = Pattern.compile("-\\d+(\\.\\d+)?");

    private SpreadsheetFormulas() {}

    static boolean isFormula(String cell) {
        return !cell.isEmpty()
                && "=+-@\t\r".indexOf(cell.charAt(0)) >= 0
                && !NUMBER.matcher(cell).matches();
    }

    static String escape(String cell) {
        return isFormula(cell) ? "'" + cell : cell;
    }
}
