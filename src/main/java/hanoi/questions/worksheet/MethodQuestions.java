package hanoi.questions.worksheet;

import com.github.javaparser.ast.expr.MethodCallExpr;
import hanoi.questions.Listing;
import hanoi.questions.Question;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.Signature;
import hanoi.source.syntax.JavaSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The questions about a whole method, which is printed with the question or left to write. */
record MethodQuestions(MissingLineQuestion method) {
    private static final String MYSTERY = "mystery";
    private static final int MAX_LINES = 16;

    /** Names that do not tell what a method does. */
    private static final Pattern SAYS_NOTHING =
            Pattern.compile("(?i)\\w|(mystery|foo|fun|func|function|method|recur|recurse|puzzle)\\d*");

    static boolean hasANameThatSaysNothing(ExamRun run) {
        return SAYS_NOTHING.matcher(run.root().method().name()).matches();
    }

    /** With {@code isListed}, the sheet has printed the method already. */
    Optional<Question> purpose(boolean isListed) {
        String name = method.run().root().method().name();
        String task = method.run().task();
        if (task.isEmpty() || (!isListed && ownLines().isEmpty())) {
            return Optional.empty();
        }
        Question.Lines key = new Question.Lines(List.of(task), 2);
        SortedMap<Integer, String> disguised =
                new TreeMap<>(ownLines().map(Listing::lines).orElseGet(TreeMap::new));
        disguised.replaceAll(
                (number, line) -> line.replaceAll("(?<![\\w.])" + Pattern.quote(name) + "(?=\\s*\\()", MYSTERY));
        return Optional.of(
                new Question(
                                "Describe, in one sentence, the purpose of the method " + (isListed ? name : MYSTERY)
                                        + ". Do not describe it line by line.",
                                2,
                                isListed ? key : new Question.UnderCode(new Listing("", disguised), key))
                        .marked(
                                "1 for what it gives or does, and 1 for how that depends on its arguments. Any words that mean the same will do."));
    }

    Optional<Question> write() {
        return ownLines().filter(any -> !method.run().task().isEmpty()).map(listing -> {
            List<String> lines = List.copyOf(listing.lines().values());
            String header =
                    Signature.of(method.run().declaration().orElseThrow()).header();
            return new Question(
                            "Write the recursive method below. " + method.purpose(),
                            4,
                            new Question.UnderCode(
                                    new Listing("", new TreeMap<>(Map.of(1, header))),
                                    new Question.Lines(lines, lines.size() + 1)))
                    .marked(
                            "1 for the base case's condition, 1 for what it does there, 1 for a recursive call on a smaller problem, and 1 for the rest of the work. Any method that does the same will do.");
        });
    }

    /** The method alone, from line 1. Empty if it is long, or needs a field or another method, which a student could not know of. */
    private Optional<Listing> ownLines() {
        ExamRun run = method.run();
        return run.declaration()
                .filter(own -> run.trace().program().variables().stream()
                        .noneMatch(variable -> variable.isField()
                                && CaseHelpers.namesIn(own.toString()).contains(variable.name())))
                .filter(own -> own.findFirst(
                                MethodCallExpr.class,
                                call -> !call.hasScope() && !call.getName().equals(own.getName()))
                        .isEmpty())
                .map(own -> method.listing()
                        .part(JavaSource.lineOf(own), own.getEnd().orElseThrow().line)
                        .renumbered())
                .filter(listing -> listing.lines().size() <= MAX_LINES);
    }
}
