package hanoi.questions;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.puzzle.Run;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import hanoi.trace.Variable;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A source as a worksheet prints it, under its own line numbers.
 *
 * @param lines by their numbers
 */
public record Listing(String name, SortedMap<Integer, String> lines) {
    /** Of the lesson only the fields and the solver, since main does not call it with these pegs. Of any other, all. */
    static List<Listing> of(Run run, List<SourceFile> sources) {
        if (run.solved().isEmpty()) {
            return sources.stream().map(source -> of(source, line -> true)).toList();
        }
        Trace trace = run.trace();
        SourceFile lesson = trace.call(ZERO).method().file();
        List<String> text = lesson.text().lines().toList();
        int header = trace.stepAt(ONE).running().line();
        int end = trace.stepAt(trace.steps()).running().line();
        return List.of(of(
                lesson,
                line -> (line >= header - 1 && line <= end)
                        || text.get(line - 1).matches("\\s*int moves;.*")));
    }

    private static Listing of(SourceFile source, IntPredicate shown) {
        List<String> text = source.text().stripTrailing().lines().toList();
        SortedMap<Integer, String> lines = new TreeMap<>();
        IntStream.rangeClosed(1, text.size())
                .filter(shown)
                .forEach(line ->
                        lines.put(line, text.get(line - 1).replace("\t", "    ").stripTrailing()));
        return new Listing(source.name(), lines);
    }

    /** Without the comments that would give these variables' purposes away. */
    Listing withoutPurposes(List<Variable> variables) {
        SortedMap<Integer, String> kept = new TreeMap<>(lines);
        for (Variable variable : variables) {
            String declared = "(.*" + Pattern.quote(variable.type()) + "\\s+" + Pattern.quote(variable.name())
                    + "\\b.*[;,{)])\\s*//[^\"]*";
            String purpose = "((?://|\\*|@param \\S+)\\s*)" + Pattern.quote(variable.purpose());
            kept.replaceAll((number, line) -> variable.purpose().isEmpty()
                    ? line
                    : line.replaceFirst(declared, "$1").replaceFirst(purpose, "$1…"));
        }
        return new Listing(name, kept);
    }
}
