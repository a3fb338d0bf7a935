package hanoi.subject;

import hanoi.io.Resources;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;

/** The short programs that come with Hanoi. */
public enum Example {
    BASE_CASE_ONE(Group.SOLVERS, "Base Case 1", "BaseCaseOne", ""),
    FROM_VIA_TO(Group.SOLVERS, "The Order (from, via, to)", "FromViaTo", ""),
    COUNT_ONLY(Group.VARIATIONS, "Variation: Count Only", "CountOnly", "3"),
    PEG_NAMES(Group.VARIATIONS, "Variation: Peg Names", "NamedPegs", "3\nLeft\nMiddle\nRight"),
    RETURN_THE_COUNT(Group.VARIATIONS, "Variation: Return the Count", "ReturnTheCount", "3"),
    LAB(Group.OTHER_WAYS, "The Tower and Disk Lab", "Lab", ""),
    ITERATIVE(Group.OTHER_WAYS, "Without Recursion", "Iterative", ""),
    FACTORIAL(Group.OTHER_RECURSIONS, "Factorial", "Factorial", ""),
    FIBONACCI(Group.OTHER_RECURSIONS, "Fibonacci", "Fibonacci", ""),
    GCD(Group.OTHER_RECURSIONS, "Greatest Common Divisor", "Gcd", ""),
    BUG_ONE(Group.BUGS, "Find the Bug 1", "FindTheBug1", ""),
    BUG_TWO(Group.BUGS, "Find the Bug 2", "FindTheBug2", ""),
    BUG_THREE(Group.BUGS, "Find the Bug 3", "FindTheBug3", "");

    public enum Group {
        SOLVERS,
        VARIATIONS,
        OTHER_WAYS,
        OTHER_RECURSIONS,
        BUGS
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

    public Submission submission() {
        String source = Resources.text(Example.class, "examples/" + fileName);
        return Submission.of(SubmittedFile.ofText(fileName, source), SubmittedFile.ofText("stdin.txt", input));
    }
}
