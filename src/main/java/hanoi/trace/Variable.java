package hanoi.trace;

/**
 * One row of a variable description table.
 *
 * @param method the name of the method that declares it, or empty for a field
 */
public record Variable(String name, String type, String purpose, String method) {
    public boolean isField() {
        return method.isEmpty();
    }
}
