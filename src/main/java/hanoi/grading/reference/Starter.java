package hanoi.grading.reference;

import java.util.List;

/**
 * A model solution as a task for students.
 *
 * @param text what they are given
 * @param solved the same file with the solution in it
 * @param warnings on the cases that the file cannot test by itself
 */
public record Starter(String text, String solved, List<String> warnings) {}
