package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.TextOffsets;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A file that a student is to fill in. Its comments hold its task and its cases, so it needs no model. The format is in docs/exercises.md. */
public final class TaskFile {
    public static final String TASK = "//TASK ";
    public static final String PRINTS = "//PRINTS ";
    public static final String USE_RECURSION = "Use recursion.";
    public static final String PLACE_TO_WRITE = "// Write it here.";

    private static final Pattern TASK_LINE = Pattern.compile("(?m)^\\h*" + TASK + "(.*)");
    private static final Pattern RUN =
            Pattern.compile("(?m)^\\h*(//IN\\b.*)\\R\\h*" + PRINTS + "\\h*\"((?:[^\"\\\\]|\\\\[btnfr\"'\\\\])*+)\"");
    private static final Pattern EMPTY_BODY =
            Pattern.compile("\\{\\s*(return \\S+; )?" + Pattern.quote(PLACE_TO_WRITE) + "\\s*}");

    /** What a whole program should print for some input. */
    public record Run(String input, String output) {}

    private TaskFile() {}

    /** It is quick. */
    public static boolean is(String text) {
        return TASK_LINE.matcher(text).find() && CaseComment.anyIn(text, CaseComment.Kind.CALL, CaseComment.Kind.IN);
    }

    /** All its task lines, as one text. */
    public static String wordsOf(String text) {
        return TASK_LINE
                .matcher(text)
                .results()
                .map(line -> line.group(1).strip())
                .collect(Collectors.joining(" "));
    }

    public static List<Run> runsIn(String text) {
        return RUN.matcher(text)
                .results()
                .map(found -> new Run(
                        CaseComment.parse(found.group(1))
                                .map(CaseComment::input)
                                .orElse(""),
                        found.group(2).translateEscapes()))
                .toList();
    }

    /** Whether none of its methods has been written yet. */
    public static boolean isBlank(String text) {
        long tasks = Pattern.compile("(?m)(^\\h*" + TASK + ".*\\R)++")
                .matcher(text)
                .results()
                .count();
        return tasks > 0 && EMPTY_BODY.matcher(text).results().count() >= tasks;
    }

    /** The line to start typing at. */
    public static int firstPlaceToWrite(String text) {
        int stub = text.indexOf(PLACE_TO_WRITE);
        int lastCase = CaseComment.allIn(text).stream()
                .mapToInt(CaseComment::start)
                .max()
                .orElse(0);
        return stub >= 0 ? new TextOffsets(text).lineAt(stub) : new TextOffsets(text).lineAt(lastCase) + 2;
    }

    /** Those of the comments above a method. Empty for a file that is no task. */
    public static Optional<Rules> rulesOf(SourceFile source, MethodDeclaration method) {
        if (!is(source.text())) {
            return Optional.empty();
        }
        List<ModelComment> own = ModelComment.allIn(source, new JavaSource(source).methods()).stream()
                .filter(each -> each.method().getRange().equals(method.getRange()))
                .toList();
        return Optional.of(new PartReader(own).rules("", OptionalDouble.empty(), ""));
    }

    /** An answer that has no task of its own, with the task and the cases of a starter in place of its plain calls. */
    public static String withTaskOf(String starter, String answer) {
        List<String> lines = starter.lines().map(String::strip).toList();
        List<String> block = lines.stream()
                .dropWhile(line -> !line.startsWith(TASK))
                .takeWhile(line -> line.startsWith("//"))
                .toList();
        String header = lines.get(lines.indexOf(block.get(0)) + block.size());
        Pattern declares = Pattern.compile("^\\s*(?!return\\b)[\\w<>\\[\\], ]+\\s"
                + header.replaceFirst("\\(.*", "").replaceFirst(".*\\s", "") + "\\s*\\(");
        List<String> kept = new ArrayList<>(answer.lines().toList());
        kept.removeIf(line -> CaseComment.parse(line).isPresent());
        kept.addAll(
                (int) kept.stream().takeWhile(declares.asPredicate().negate()).count(), block);
        return String.join("\n", kept) + "\n";
    }
}
