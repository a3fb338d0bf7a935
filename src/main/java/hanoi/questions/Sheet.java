package hanoi.questions;

import java.util.List;

/**
 * One version of a worksheet.
 *
 * @param introduction the facts that all its questions rely on
 */
public record Sheet(String code, String introduction, List<Listing> listings, List<Question> questions) {
    public int marks() {
        return questions.stream().mapToInt(Question::marks).sum();
    }
}
