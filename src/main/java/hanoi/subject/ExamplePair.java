package hanoi.subject;

import hanoi.io.Resources;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;

/** Two programs for one task, which the gallery opens side by side. */
public enum ExamplePair {
    FIBONACCI("Fibonacci, Both Ways", "See which calls a table of results saves.", Example.FIBONACCI, "fib(7)"),
    POWERS("The Two Powers", "Take one off n each time, or halve it.", Example.POWER, "power(2, 8)"),
    LOOP("Recursion and a Loop", "The same factorial, with a stack and without.", Example.FACTORIAL, "");

    public final String title;
    public final String task;
    public final Example first;

    /** Empty for the first one's own. */
    public final String call;

    ExamplePair(String title, String task, Example first, String call) {
        this.title = title;
        this.task = task;
        this.first = first;
        this.call = call;
    }

    public Submission second() {
        return switch (this) {
            case FIBONACCI -> Example.FIBONACCI_MEMOISED.submission();
            case POWERS -> Example.POWER_BY_HALVING.submission();
            case LOOP ->
                Submission.of(
                        SubmittedFile.ofText("Loop.java", Resources.text(Example.class, "examples/FactorialLoop.txt")));
        };
    }
}
