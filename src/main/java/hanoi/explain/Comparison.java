package hanoi.explain;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.JavaSource;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.text.Numbers;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Two runs, side by side. */
public record Comparison(Subject first, Subject second, String secondTitle) {
    /** Two calls of one program are told apart by their calls. */
    public static Comparison of(Subject first, Subject second) {
        boolean isOneProgram = first.title().equals(second.title());
        return new Comparison(first, second, isOneProgram ? callOf(second) : second.title());
    }

    private static String callOf(Subject subject) {
        return subject instanceof ProgramSubject program
                ? program.compiled().call().orElse(subject.title())
                : subject.title();
    }

    public String firstTitle() {
        return secondTitle.equals(callOf(second)) && first.title().equals(second.title())
                ? callOf(first)
                : first.title();
    }

    public Alignment alignment() {
        return new Alignment(first.run().trace(), second.run().trace());
    }

    /** Such as {@code 41 calls, 7 deep}. */
    public static String countsOf(Trace trace) {
        if (trace.calls().signum() == 0) {
            return "no recursive call";
        }
        return (trace.whyItEnds().isPresent() ? "at least " : "") + Numbers.plural(trace.calls(), "call") + ", "
                + Numbers.withCommas(trace.greatestDepth()) + " deep";
    }

    /** Such as {@code Both return 13. One makes 41 calls, and the other 13.} */
    public String inWords() {
        Optional<String> one = resultOf(first);
        Optional<String> other = resultOf(second);
        String results = "";
        if (one.isPresent() && other.isPresent()) {
            results = one.equals(other)
                    ? "Both return " + one.get() + ". "
                    : "The left returns " + one.get() + ", and the right " + other.get() + ". ";
        }
        Trace left = first.run().trace();
        Trace right = second.run().trace();
        if (left.whyItEnds().isPresent() || right.whyItEnds().isPresent()) {
            return results + "Not all their calls were recorded.";
        }
        return results
                + (left.calls().equals(right.calls())
                        ? "Both make " + Numbers.plural(left.calls(), "call") + "."
                        : "The left makes " + Numbers.plural(left.calls(), "recursive call") + ", and the right "
                                + (right.calls().signum() == 0 ? "none" : Numbers.withCommas(right.calls())) + ".");
    }

    private static Optional<String> resultOf(Subject subject) {
        return subject instanceof ProgramSubject program
                ? program.result().filter(text -> !text.contains("…"))
                : Optional.empty();
    }

    /** The same call for another program: with that program's own method, if it has another name. Empty to start it in its own way. */
    public static String callLike(String call, List<SourceFile> others) {
        List<MethodDeclaration> methods = others.stream()
                .flatMap(source -> new JavaSource(source).methods().stream())
                .toList();
        if (!call.matches("(?s)\\w+\\(.*\\)")
                || methods.stream()
                        .anyMatch(method -> CaseCall.ofWhole(call, method).isPresent())) {
            return call;
        }
        String arguments = call.substring(call.indexOf('('));
        Stream<String> listed = others.stream()
                .flatMap(source -> CallLines.in(source).stream())
                .map(text -> text.replaceFirst("(?s)\\(.*", ""));
        return Stream.concat(
                        listed,
                        methods.stream().map(MethodDeclaration::getNameAsString).filter(name -> !name.equals("main")))
                .map(name -> name + arguments)
                .filter(text -> methods.stream()
                        .anyMatch(method -> CaseCall.ofWhole(text, method).isPresent()))
                .findFirst()
                .orElse("");
    }

    /** Runs another program with the call of this one. If that does not fit, it starts in its own way. */
    public static Subject openLike(Subject first, Submission other, RunOptions options) {
        Subject.Submitted own = Subject.open(other, options.withCall(""));
        String call = first instanceof ProgramSubject program
                ? program.compiled().call().orElse("")
                : "";
        if (!(own instanceof ProgramSubject program) || call.isEmpty()) {
            return own;
        }
        String like = callLike(call, program.sources());
        Subject.Submitted same = like.isEmpty() || program.compiled().call().equals(Optional.of(like))
                ? own
                : Subject.open(other, options.withCall(like));
        return same instanceof ProgramSubject started && started.recorded().isPresent() ? same : own;
    }
}
