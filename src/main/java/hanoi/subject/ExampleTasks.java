package hanoi.subject;

/** The examples as tasks for students. Each statement says all that its exercise judges, which the short comment in an example need not. */
final class ExampleTasks {
    private static final String MOVES =
            " Print each move on a line of its own, as in \"Move disk 1 from A to C\", and make the fewest moves.";
    private static final String SEARCH =
            "Return the index of key among a[lo] to a[hi], or -1 if it is not there. a is sorted, and its items are all different.";

    private ExampleTasks() {}

    static String statementOf(Example example) {
        return switch (example) {
            case POWER_BY_HALVING ->
                "Return x to the power n, for n >= 0. Halve n each time, so that it needs few calls.";
            case GCD ->
                "Return the largest number that divides both a and b, for a >= 1 and b >= 0. If b is 0, that is a.";
            case FIBONACCI ->
                "Return Fibonacci number n, for n >= 0. From number 0, they are 0, 1, 1, 2, 3, 5 and so on.";
            case FIBONACCI_MEMOISED ->
                "Return Fibonacci number n, for n >= 0. From number 0, they are 0, 1, 1, 2, 3 and so on. Remember each, so that it needs few calls.";
            case PERMUTATIONS ->
                "Print done followed by each arrangement of the letters of rest, one on a line, in any order. The letters are all different.";
            case ARRAY_SUM -> "Return the sum of a from index i to its end. If i is a.length, that is 0.";
            case BINARY_SEARCH, BUG_SEARCH -> SEARCH;
            case MERGE_SORT -> "Sort a[lo] to a[hi] in place, the smallest first, by merging sorted halves.";
            case QUICK_SORT -> "Sort a[lo] to a[hi] in place, the smallest first, around a pivot.";
            case SUBSETS ->
                "Print every subset of the numbers 1 to n, for n >= 0, one on a line, in any order. Write each as a list with its largest number first: [3, 1], or [].";
            case FLOOD_FILL ->
                "In grid, put '*' in row r, column c, and in each cell that can be reached from there by going up, down, left and right. Only cells with ' ' can be entered.";
            case MAZE ->
                "Return whether a way leads from row r, column c of maze to E. It goes only right and down, and never through '#'.";
            case QUEENS ->
                "Return whether a queen can be placed in each row of the board q, from this row on, with none attacking another.";
            case LINKED_LIST ->
                "Return the sum of the values in a linked list. An empty list is null, and its sum is 0.";
            case TREE_TRAVERSAL -> "Print a tree's values from left to right, one on a line. The tree is not empty.";
            case TREE_HEIGHT -> "Return how many levels a tree has. An empty tree is null, and has 0.";
            case BASE_CASE_ONE, FROM_VIA_TO, BUG_ONE, BUG_TWO, BUG_THREE ->
                "Move n >= 1 disks from the peg from to the peg to." + MOVES;
            case PEG_NAMES -> "Move d disks from the peg from to the peg to." + MOVES;
            case RETURN_THE_COUNT ->
                "Move d disks from the peg from to the peg to, and return the number of moves." + MOVES;
            case COUNT_ONLY -> "Add to the static field moves the fewest moves that d disks need.";
            case LAB ->
                "Write a program that moves 3 disks from peg 1 to peg 2 in the fewest moves. Print each move on a line of its own, as in \"1 -> 2\".";
            case ITERATIVE -> "Write a program that moves 3 disks from A to C." + MOVES;
            case RULER ->
                "Unless n is 0, draw a line with a pen radius of 0.008 halfway between left and right, from y = 0.2 up to y = 0.2 + n * 0.15. Then draw a ruler for n - 1 on each side of it.";
            case TRIANGLE ->
                "If n is 0, fill in BOOK_BLUE the triangle with the corners (x, y), (x + side, y) and (x + side / 2, y + side). If not, draw one for n - 1, half as large, in each of its corners.";
            case SNOWFLAKE ->
                "With a turtle at (0.095, 0.73) that looks right, and a pen radius of 0.006, draw Koch's snowflake of level n, clockwise. Each of its three sides is 0.81 long.";
            case BRANCHING_TREE ->
                "Unless n is 0, draw a line 10 * n long from (x, y) in the direction of angle, with a pen radius of n * 0.005, on a scale from -10 to 110. Round its end. There, draw two trees for n - 1, turned by 30 degrees each way.";
            case BUG_COUNTDOWN -> "Print n, n - 2, n - 4 and so on, one on a line, while they are more than 0.";
            case BUG_COUNT -> "Return how many letters a there are in s, from index i on.";
            case BUG_COINS ->
                "Print each way that n coins can fall, one on a line, in any order. Write each as a list, as in [H, T].";
            default -> example.task();
        };
    }

    /** The comment that holds an answer to what the statement says, or empty. */
    static String ruleOf(Example example) {
        return switch (example) {
            case POWER_BY_HALVING, FIBONACCI_MEMOISED -> "//RULE efficient";
            case TREE_TRAVERSAL,
                    BUG_COUNTDOWN,
                    BASE_CASE_ONE,
                    FROM_VIA_TO,
                    PEG_NAMES,
                    RETURN_THE_COUNT,
                    LAB,
                    ITERATIVE,
                    BUG_ONE,
                    BUG_TWO,
                    BUG_THREE -> "//ORDER exact";
            default -> "";
        };
    }
}
