package hanoi.submission;

import java.util.List;

/**
 * What splitting a class found out about one submission.
 *
 * @param passedOver the student's other files, such as earlier attempts
 * @param concerns sentences on why a teacher should look at how the files were grouped
 */
public record Origin(Student student, Platform platform, List<PassedOver> passedOver, List<String> concerns) {
    static Origin of(String fileName) {
        return new Origin(Student.named(fileName), Platform.NONE, List.of(), List.of());
    }
}
