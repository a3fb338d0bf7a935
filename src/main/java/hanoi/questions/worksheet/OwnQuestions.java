package hanoi.questions.worksheet;

import hanoi.questions.Question;
import hanoi.source.syntax.CaseComment;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The teacher's own questions, from lines such as {@code //QUESTION [2] Why does it stop?} and the {@code //ANSWER} lines after them. */
final class OwnQuestions {
    private static final Pattern MARKS = Pattern.compile("\\[([1-9]\\d?)(?: marks?)?]\\h*(.+)");
    private static final int MAX_LINES = 12;

    private OwnQuestions() {}

    static List<Question> in(SourceFile source) {
        List<Question> questions = new ArrayList<>();
        List<CaseComment> all = CaseComment.allIn(source.text()).stream()
                .filter(comment -> comment.kind().isForPaper())
                .toList();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).kind() == CaseComment.Kind.QUESTION) {
                List<String> answer = all.stream()
                        .skip(i + 1L)
                        .takeWhile(comment -> comment.kind() == CaseComment.Kind.ANSWER)
                        .map(CaseComment::text)
                        .toList();
                questions.add(questionOf(all.get(i).text(), answer));
            }
        }
        return questions;
    }

    private static Question questionOf(String text, List<String> answer) {
        Matcher found = MARKS.matcher(text);
        int marks = found.matches() ? Integer.parseInt(found.group(1)) : 1;
        return new Question(
                        found.matches() ? found.group(2) : text,
                        marks,
                        new Question.Lines(
                                answer.isEmpty() ? List.of("The file has no //ANSWER for this question.") : answer,
                                Math.min(MAX_LINES, marks + 1)))
                .marked(
                        answer.size() == marks && marks > 1
                                ? "1 for each line."
                                : marks + " for this answer" + (marks > 1 ? ", or fewer for a part of it." : "."));
    }
}
