package hanoi.questions;

import static java.math.BigInteger.ONE;

import hanoi.puzzle.Run;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.JavaSource;
import hanoi.source.syntax.SyntaxColouring;
import hanoi.source.syntax.VariableComments;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import hanoi.trace.Variable;
import java.math.BigInteger;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** A source as a worksheet prints it. {@code lines} maps each line's own number to its text. */
public record Listing(String name, SortedMap<Integer, String> lines) {
    private static final int MAX_LINES = 400;

    /** Numbered from 1, with no gaps. */
    public Listing renumbered() {
        SortedMap<Integer, String> all = new TreeMap<>();
        lines.values().forEach(line -> all.put(all.size() + 1, line));
        return new Listing(name, all);
    }

    /** The number that a line has once this is {@link #renumbered}. */
    public int newNumberOf(int line) {
        return lines.headMap(line + 1).size();
    }

    /** The lines from one to another. */
    public Listing part(int first, int last) {
        return new Listing(name, lines.subMap(first, last + 1));
    }

    /** A listing of each source of a subject. */
    public static List<Listing> ofAll(Subject subject, Function<SourceFile, Listing> listing) {
        List<SourceFile> sources = subject instanceof ProgramSubject program
                ? program.sources()
                : List.of(subject.run().trace().call(BigInteger.ZERO).method().file());
        List<Listing> all = sources.stream().map(listing).toList();
        if (all.stream().mapToInt(each -> each.lines().size()).sum() > MAX_LINES) {
            throw new UserError("A worksheet lists at most " + MAX_LINES + " lines. Take a shorter subject.");
        }
        return all;
    }

    /** Only the code, as in an exam: a comment could say what a method returns. */
    public static Listing withoutComments(Run run, SourceFile source) {
        List<List<SyntaxColouring.Piece>> pieces = SyntaxColouring.linesOf(source);
        SortedMap<Integer, String> lines = new TreeMap<>();
        for (int line :
                of(run, source, List.of()).lines().headMap(pieces.size() + 1).keySet()) {
            String code = SyntaxColouring.textOf(pieces.get(line - 1).stream()
                    .filter(piece -> piece.kind() != SyntaxColouring.Kind.COMMENT)
                    .toList());
            if (!code.matches("\\s*((import|package) [^;]*;\\s*)?")) {
                lines.put(line, code.stripTrailing());
            }
        }
        return new Listing(source.name(), lines);
    }

    /** All of a program, but only the counter and the solver of the lesson. Comments on {@code asked} are left out. */
    public static Listing of(Run run, SourceFile source, List<Variable> asked) {
        VariableComments comments = new VariableComments(new JavaSource(source));
        List<String> text = comments.textWithout(asked, source.text()).lines().toList();
        SortedMap<Integer, String> lines = new TreeMap<>();
        long count = CallLines.withoutThoseAtTheEnd(source.text())
                .stripTrailing()
                .lines()
                .count();
        for (int line = 1; line <= count; line++) {
            lines.put(line, text.get(line - 1).replace("\t", "    ").stripTrailing());
        }
        if (run.lessonPuzzle().isPresent()) {
            Trace trace = run.trace();
            int header = trace.stepAt(ONE).running().line();
            int end = trace.stepAt(trace.steps()).running().line();
            List<Integer> counter = comments.linesDeclaring(
                    trace.program().changingFields().get(0).name());
            lines.keySet().removeIf(line -> (line < header - 1 || line > end) && !counter.contains(line));
        }
        return new Listing(source.name(), lines);
    }
}
