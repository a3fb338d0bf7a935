package hanoi.subject;

import hanoi.io.Resources;
import hanoi.source.syntax.CallLines;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.Words;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The short programs that come with Hanoi, from easy to hard. Version codes on worksheets depend on their lines, so an example that is changed keeps its old text too. */
public enum Example {
    FACTORIAL(Group.NUMBERS, "Factorial", "Factorial", ""),
    SUM_OF_DIGITS(Group.NUMBERS, "Sum of Digits", "SumOfDigits", ""),
    POWER(Group.NUMBERS, "Power", "Power", ""),
    POWER_BY_HALVING(Group.NUMBERS, "Power by Halving", "PowerByHalving", ""),
    GCD(Group.NUMBERS, "Greatest Common Divisor", "Gcd", ""),
    BINARY_DIGITS(Group.NUMBERS, "Binary Digits", "BinaryDigits", ""),
    FIBONACCI(Group.NUMBERS, "Fibonacci", "Fibonacci", ""),
    FIBONACCI_MEMOISED(Group.NUMBERS, "Fibonacci, Memoised", "FibonacciMemoised", ""),
    REVERSE(Group.STRINGS, "Reverse", "Reverse", ""),
    PALINDROME(Group.STRINGS, "Palindrome", "Palindrome", ""),
    PERMUTATIONS(Group.STRINGS, "Permutations", "Permutations", ""),
    ARRAY_SUM(Group.ARRAYS, "Sum of an Array", "ArraySum", ""),
    LARGEST(Group.ARRAYS, "Largest", "Largest", ""),
    BINARY_SEARCH(Group.ARRAYS, "Binary Search", "BinarySearch", ""),
    MERGE_SORT(Group.ARRAYS, "Merge Sort", "MergeSort", ""),
    QUICK_SORT(Group.ARRAYS, "Quick Sort", "QuickSort", ""),
    SUBSETS(Group.BACKTRACKING, "Subsets", "Subsets", ""),
    FLOOD_FILL(Group.BACKTRACKING, "Flood Fill", "FloodFill", ""),
    MAZE(Group.BACKTRACKING, "A Maze", "Maze", ""),
    QUEENS(Group.BACKTRACKING, "Queens", "Queens", ""),
    LINKED_LIST(Group.STRUCTURES, "A Linked List", "ListSum", ""),
    TREE_TRAVERSAL(Group.STRUCTURES, "A Tree in Order", "TreeTraversal", ""),
    TREE_HEIGHT(Group.STRUCTURES, "A Tree's Height", "TreeHeight", ""),
    RULER(Group.DRAWINGS, "A Ruler", "Ruler", ""),
    TRIANGLE(Group.DRAWINGS, "Sierpinski's Triangle", "Sierpinski", ""),
    SNOWFLAKE(Group.DRAWINGS, "Koch's Snowflake", "Snowflake", ""),
    BRANCHING_TREE(Group.DRAWINGS, "A Branching Tree", "Branches", ""),
    BASE_CASE_ONE(Group.HANOI, "Base Case 1", "BaseCaseOne", ""),
    FROM_VIA_TO(Group.HANOI, "The Order (from, via, to)", "FromViaTo", ""),
    COUNT_ONLY(Group.HANOI, "Variation: Count Only", "CountOnly", "3"),
    PEG_NAMES(Group.HANOI, "Variation: Peg Names", "NamedPegs", "3\nLeft\nMiddle\nRight"),
    RETURN_THE_COUNT(Group.HANOI, "Variation: Return the Count", "ReturnTheCount", "3"),
    LAB(Group.HANOI, "The Tower and Disk Lab", "Lab", ""),
    ITERATIVE(Group.HANOI, "Without Recursion", "Iterative", ""),
    BUG_COUNTDOWN(Group.BUGS, "A Countdown", "BugCountdown", ""),
    BUG_COUNT(Group.BUGS, "Counting Letters", "BugCount", ""),
    BUG_SEARCH(Group.BUGS, "A Search", "BugSearch", ""),
    BUG_COINS(Group.BUGS, "Tossing Coins", "BugCoins", ""),
    BUG_ONE(Group.BUGS, "Find the Bug 1", "FindTheBug1", ""),
    BUG_TWO(Group.BUGS, "Find the Bug 2", "FindTheBug2", ""),
    BUG_THREE(Group.BUGS, "Find the Bug 3", "FindTheBug3", "");

    /** From easy to hard. */
    public enum Group {
        NUMBERS,
        STRINGS,
        ARRAYS,
        HANOI,
        DRAWINGS,
        STRUCTURES,
        BACKTRACKING,
        BUGS;

        public String title() {
            return switch (this) {
                case HANOI -> "The Tower of Hanoi";
                case BUGS -> "Bugs to Find";
                default -> Words.title(this);
            };
        }
    }

    private final Group group;
    private final String title;
    private final String fileName;
    private final String input;

    Example(Group group, String title, String className, String input) {
        this.group = group;
        this.title = title;
        this.fileName = className + ".java";
        this.input = input;
    }

    public Group group() {
        return group;
    }

    public String title() {
        return title;
    }

    /** What it does, in a sentence. */
    public String task() {
        return CallLines.taskOf(source());
    }

    /** The task for a student who is to write it. It says all that is judged. */
    public String statement() {
        return ExampleTasks.statementOf(this);
    }

    public Submission submission() {
        return Submission.of(SubmittedFile.ofText(fileName, source().text()), SubmittedFile.ofText("stdin.txt", input));
    }

    /** The example's old source, for worksheets of schemes 1 and 2. Empty if the example has not changed since. */
    public Optional<Submission> onOldSheets() {
        return this == FIBONACCI_MEMOISED
                ? Optional.of(Submission.of(SubmittedFile.ofText(
                        fileName, Resources.text(Example.class, "examples/FibonacciMemoised.scheme2.txt"))))
                : Optional.empty();
    }

    /** The example as the model solution of an exercise. If the example has a bug to find, that is fixed here. */
    public Submission model() {
        return Submission.of(SubmittedFile.ofText(fileName, modelSource().text()));
    }

    public SourceFile modelSource() {
        String text = source().text();
        String mended = switch (this) {
            case BUG_COUNTDOWN -> text.replace("n == 0", "n <= 0");
            case BUG_COUNT -> text.replace("count(s, i + 1);\n    return 0;", "return count(s, i + 1);");
            case BUG_SEARCH -> text.replace("lo >= hi", "lo > hi");
            case BUG_COINS -> text.replace("toss(n - 1);", "toss(n - 1);\n        tosses.remove(tosses.size() - 1);");
            case BUG_ONE -> text.replace("via, from, to);", "via, to, from);");
            case BUG_TWO -> text.replaceFirst("( +hanoi\\(n - 1, via.*\n)( +System.*\n)", "$2$1");
            case BUG_THREE -> text.replaceFirst("(disk 1 from.*\n)", "$1            return;\n");
            // Halving saves little on the small powers that suit a picture.
            case POWER_BY_HALVING -> text.replace("//RANGE", "//CALL 1, 1000\n//RANGE");
            default -> text;
        };
        int cases = Math.max(0, mended.indexOf("//CALL"));
        String comments = "// " + statement() + "\n" + ExampleTasks.ruleOf(this) + "\n";
        return new SourceFile(fileName, mended.substring(0, cases) + comments + mended.substring(cases));
    }

    /** The example that these sources are, unchanged. */
    public static Optional<Example> of(List<SourceFile> sources) {
        return Stream.of(values())
                .filter(example ->
                        example.fileName.equals(sources.get(0).name()) && sources.equals(List.of(example.source())))
                .findFirst();
    }

    public SourceFile source() {
        return new SourceFile(fileName, Resources.text(Example.class, "examples/" + fileName));
    }
}
