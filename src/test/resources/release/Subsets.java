/** A parameter with a column's name, and comments in every place that the variable table reads them from. */
public class Subsets {
    // how many were printed
    static int count;
    static String input = "a//b"; /* the letters */

    /**
     * Prints each subset.
     *
     * @param at the next letter
     */
    static void subsets(int at,
            String output) { // the letters taken so far
        if (at == 2) {
            count++; // one more
            System.out.println("{" + output + "}");
            return;
        }
        char letter = input.charAt(3 * at); // the letter to decide on
        // the next place
        int next = at + 1;
        subsets(next, output);
        subsets(next, output + letter);
    }

    public static void main(String[] args) {
        subsets(0, "");
    }
}
