package hanoi.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hanoi.trace.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** The short programs that come with Hanoi. */
public enum Example {
    BASE_CASE_ONE("Base Case 1", "BaseCaseOne", ""),
    FROM_VIA_TO("The Order (from, via, to)", "FromViaTo", ""),
    COUNT_ONLY("Variation: Count Only", "CountOnly", "3"),
    PEG_NAMES("Variation: Peg Names", "NamedPegs", "3\nLeft\nMiddle\nRight"),
    RETURN_THE_COUNT("Variation: Return the Count", "ReturnTheCount", "3"),
    LAB("The Tower and Disk Lab", "Lab", ""),
    ITERATIVE("Without Recursion", "Iterative", ""),
    FACTORIAL("Factorial", "Factorial", ""),
    FIBONACCI("Fibonacci", "Fibonacci", ""),
    GCD("Greatest Common Divisor", "Gcd", ""),
    BUG_ONE("Find the Bug 1", "FindTheBug1", ""),
    BUG_TWO("Find the Bug 2", "FindTheBug2", ""),
    BUG_THREE("Find the Bug 3", "FindTheBug3", "");

    private final String title;
    private final String fileName;
    private final String input;

    Example(String title, String className, String input) {
        this.title = title;
        this.fileName = className + ".java";
        this.input = input;
    }

    public String title() {
        return title;
    }

    public Submission submission() {
        try (InputStream file = Example.class.getResourceAsStream("examples/" + fileName)) {
            SourceFile source = new SourceFile(
                    fileName, new String(requireNonNull(file, fileName).readAllBytes(), UTF_8));
            return new ProgramSubmission(fileName, List.of(source), Optional.of(input), Optional.empty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
