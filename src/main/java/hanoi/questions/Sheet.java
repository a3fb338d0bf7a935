package hanoi.questions;

import java.util.List;

/**
 * One version of a worksheet.
 *
 * @param introduction the facts that all its questions rely on
 * @param reminder what later pages repeat of the listings, so that no question is a page away from its code
 */
public record Sheet(
        String code, String introduction, List<Listing> listings, List<Listing> reminder, List<Question> questions) {
    public int marks() {
        return questions.stream().mapToInt(Question::marks).sum();
    }
}
