package hanoi.questions.worksheet;

import hanoi.questions.Listing;
import hanoi.questions.Question;
import java.util.ArrayList;
import java.util.List;

/**
 * Brings short questions forward, where a long one would leave the foot of the first page empty. Its heights, in points, are only
 * estimates, since a version must have the same order on any paper.
 */
final class FirstPage {
    private static final int ROOM = 610;
    private static final int CODE_LINE = 12;
    private static final int TEXT_LINE = 14;
    private static final int LETTERS_IN_A_LINE = 85;
    private static final int ROW = 22;

    private FirstPage() {}

    static List<Question> filled(List<Listing> listings, List<Question> questions) {
        int room = ROOM
                - listings.stream()
                        .mapToInt(listing -> ROW + CODE_LINE * listing.lines().size())
                        .sum();
        List<Question> first = new ArrayList<>();
        List<Question> later = new ArrayList<>();
        for (Question question : questions) {
            int height = ROW
                    + TEXT_LINE * (question.text().length() / LETTERS_IN_A_LINE + 1)
                    + ROW * rowsOf(question.answer());
            boolean fits = !question.hasOwnListing() && height <= room;
            (fits ? first : later).add(question);
            room -= fits ? height : 0;
        }
        first.addAll(later);
        return first;
    }

    private static int rowsOf(Question.Answer answer) {
        if (answer instanceof Question.Grid grid) {
            return grid.rows().size() + 1;
        }
        if (answer instanceof Question.Lines lines) {
            return lines.linesPrinted();
        }
        if (answer instanceof Question.Node root) {
            return 2 * root.levels();
        }
        if (answer instanceof Question.Position pegs) {
            return pegs.puzzle().disks() + 2;
        }
        return answer instanceof Question.Choices choices ? choices.choices().size() : 1;
    }
}
