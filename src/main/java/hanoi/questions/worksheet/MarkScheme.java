package hanoi.questions.worksheet;

import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what each mark of a tracing question is for. */
final class MarkScheme {
    private MarkScheme() {}

    static String of(QuestionKind kind, Question question) {
        Question.Answer answer = question.answer();
        int marks = question.marks();
        if (answer instanceof Question.Grid grid) {
            List<List<Question.Cell>> asked = grid.rows().stream()
                    .filter(row -> row.stream().anyMatch(Question.Cell::asked))
                    .toList();
            boolean isNumbered = grid.columns().get(0).name().matches("step|call")
                    && asked.get(0).get(0).text().matches("\\d+");
            return isNumbered
                    ? inGroups(
                            grid.columns().get(0).name(),
                            asked.size(),
                            marks,
                            Integer.parseInt(asked.get(0).get(0).text()))
                    : inGroups("blank row", asked.size(), marks, 1);
        }
        if (answer instanceof Question.Node root) {
            return inGroups("blank box", boxesUnder(root), marks, 1)
                    + " Boxes are counted in the order of their calls.";
        }
        if (answer instanceof Question.Blanks blanks && blanks.blanks().size() == marks) {
            return "1 for each blank.";
        }
        return switch (kind) {
            case WORKING ->
                "1 for the calls on the way down, 1 for the base case, 1 for the steps back up, and 1 for the result.";
            case RETURNS -> "2 for the value. Give 1 for working that has only one slip.";
            case CHOICE -> "1 for the right box, with no other ticked.";
            case NEXT_CALL ->
                ((Question.Lines) answer).lines().size() == 1
                        ? "1 for the call with its arguments, and 1 for no extra call."
                        : "1 for the first call, and 1 for the rest in order, with no extra call.";
            case STACK -> "1 for the number of calls, 1 for their order, and 1 for all their arguments.";
            case ARRAY -> "1 for the cells that change, and 1 for all the others.";
            case PEGS -> marks == 3 ? "1 for each peg." : "1 for each disk.";
            case MISSING_LINE -> "1 for the recursive call with its arguments, and 1 for the rest of the line.";
            default -> inGroups("line", ((Question.Lines) answer).lines().size(), marks, 1);
        };
    }

    private static int boxesUnder(Question.Node node) {
        return node.children().stream().mapToInt(child -> 1 + boxesUnder(child)).sum();
    }

    /** Such as {@code 1 for each group of lines that is all right: 1 to 3, 4 to 6.} */
    private static String inGroups(String item, int count, int marks, int from) {
        if (count == 1) {
            return marks + " for the whole " + item + ".";
        }
        if (count <= marks) {
            return "1 for each " + item
                    + (count == marks ? "." : ", and " + (marks - count) + " more if all are right.");
        }
        return IntStream.range(0, marks)
                .mapToObj(group -> {
                    int first = group * count / marks + from;
                    int last = (group + 1) * count / marks + from - 1;
                    return first == last ? String.valueOf(first) : first + "–" + last;
                })
                .collect(Collectors.joining(
                        ", ", "1 for each " + item + ", or group of them, that is all right: ", "."));
    }
}
