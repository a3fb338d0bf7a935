package hanoi.growth;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import hanoi.explain.Explanation;
import hanoi.source.call.SampleCall;
import hanoi.source.call.Signature;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.JavaSource;
import hanoi.subject.ProgramSubject;
import hanoi.trace.Trace;
import hanoi.values.ValueText;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes a call with an n in it, and sizes that are quick to count, from a run that has been made. */
public final class Proposal {
    private static final int SAMPLE = 8;

    /** The largest proposed n runs about this many lines, which takes a fraction of a second. */
    private static final double MAX_LINES = 3e7;

    /** Each line that it prints costs as much as this many that it runs. */
    private static final int COST_OF_PRINTING = 10;

    private static final double LEAST_EXPONENTIAL_RATIO = 1.52;
    private static final int LAST_SMALL_N = 30;
    private static final int LAST_LARGE_N = 1000;
    private static final int LAST_WITH_NODES = 256;

    private Proposal() {}

    /** Such as {@code find(sorted(n), -1, 0, n - 1)}. Empty if no argument can stand for a size. */
    public static Optional<String> callFor(ProgramSubject program) {
        Trace trace = program.run().trace();
        Optional<String> first = trace.calls().signum() == 0
                ? Optional.empty()
                : Optional.of(trace.call(BigInteger.ONE).written());
        List<MethodDeclaration> methods = program.sources().stream()
                .flatMap(source -> new JavaSource(source).methods().stream())
                .toList();
        Stream<String> calls = Stream.of(
                        program.compiled().call(),
                        program.compiled().listedCalls().stream().findFirst(),
                        first)
                .flatMap(Optional::stream);
        String smaller = Explanation.fits(trace)
                ? new Explanation(program.run(), SAMPLE * SAMPLE).smaller().orElse("")
                : "";
        return calls.flatMap(text -> methods.stream()
                        .flatMap(method ->
                                CaseCall.ofWhole(text, method).flatMap(call -> sized(call, method, smaller)).stream()))
                .findFirst();
    }

    private static Optional<String> sized(CaseCall call, MethodDeclaration method, String smaller) {
        Signature signature = Signature.of(method);
        List<String> arguments = new ArrayList<>(CaseCall.split(call.arguments()));
        int size = -1;
        for (int i = 0; i < arguments.size(); i++) {
            String text = arguments.get(i);
            String type = signature.parameterTypes().get(i);
            if (text.matches("[{\\[][-\\d\\s,.]+[}\\]]") && size < 0) {
                List<Double> items = Stream.of(
                                text.substring(1, text.length() - 1).split(",", -1))
                        .map(Double::valueOf)
                        .toList();
                size = items.size();
                arguments.set(i, items.equals(items.stream().sorted().toList()) ? "sorted(n)" : "random(n)");
            } else if (text.matches("new \\w+\\[\\d{1,6}]") && size < 0 && !smaller.matches("\\w+")) {
                size = Integer.parseInt(text.replaceAll("\\D", ""));
                arguments.set(i, text.replaceFirst("\\d+]", "n]"));
            } else if (type.equals("String") && size < 0 && text.length() > 3 && !smaller.matches("\\w+")) {
                size = text.length() - 2;
                arguments.set(i, "letters(n)");
            } else if (text.equals(ValueText.GRAPHICS)) {
                arguments.set(i, SampleCall.NEW_GRAPHICS);
            } else if (type.equals("char") && text.length() == 1) {
                // A run that moves a tower writes the names of its pegs without quotation marks.
                arguments.set(i, "'" + text + "'");
            } else if (type.equals("String") && text.matches("\\w+") && !text.equals("null")) {
                arguments.set(i, '"' + text + '"');
            }
        }
        List<Integer> numbers = IntStream.range(0, arguments.size())
                .filter(i -> arguments.get(i).matches("\\d{1,9}L?")
                        && signature.parameterTypes().get(i).matches("int|long"))
                .boxed()
                .toList();
        if (size < 0) {
            // A number that counts up to an end, such as a queen's row, is no size.
            Optional<Integer> counted = numbers.stream()
                    .filter(i ->
                            !smaller.endsWith(" - " + signature.parameterNames().get(i)))
                    .min(Comparator.comparing(
                            i -> !smaller.matches(signature.parameterNames().get(i) + "\\b.*")));
            counted.ifPresent(i -> arguments.set(i, "n"));
        }
        for (int i : size < 2 ? List.<Integer>of() : numbers) {
            // The ends of a range follow the size. A key is one that is never there, since finding one early is luck.
            boolean isAnEnd = smaller.isEmpty()
                    || smaller.matches("(.*\\W)?" + signature.parameterNames().get(i) + "\\b.*");
            if (isAnEnd && arguments.get(i).equals(String.valueOf(size))) {
                arguments.set(i, "n");
            } else if (isAnEnd && arguments.get(i).equals(String.valueOf(size - 1))) {
                arguments.set(i, "n - 1");
            } else if (isComparedWithACell(signature.parameterNames().get(i), method)) {
                arguments.set(i, "-1");
            }
        }
        return size < 0 && !arguments.contains("n")
                ? Optional.empty()
                : Optional.of(new CaseCall(call.receiver(), String.join(", ", arguments)).written(signature.name()));
    }

    private static boolean isComparedWithACell(String name, MethodDeclaration method) {
        return method.findFirst(
                        BinaryExpr.class,
                        test -> test.getOperator().asString().matches("[=!<>]=|[<>]")
                                && Stream.of(test.getLeft(), test.getRight()).anyMatch(side -> side.isArrayAccessExpr())
                                && Stream.of(test.getLeft(), test.getRight())
                                        .anyMatch(side -> side.toString().equals(name)))
                .isPresent();
    }

    /** It counts a few small sizes first, to see how far it can go. */
    public static Sizes sizesFor(Counter counter) throws IOException {
        List<Count> sample = new ArrayList<>();
        counter.count(
                Sizes.upTo(SAMPLE), count -> sample.add(count) && count.lines().doubleValue() < MAX_LINES / SAMPLE);
        // An n below the first that works is outside the task, as choose(1, 2) is.
        int least = sample.isEmpty() ? 1 : sample.get(0).n();
        return new Sizes(sizesAfter(sample, counter).all().stream()
                .filter(n -> n >= least)
                .toList());
    }

    private static Sizes sizesAfter(List<Count> sample, Counter counter) {
        if (sample.size() < 3) {
            return Sizes.upTo(SAMPLE);
        }
        Count last = sample.get(sample.size() - 1);
        Count earlier = sample.get(sample.size() - 3);
        double lines = last.lines().doubleValue();
        double ratio = Math.pow(lines / Math.max(1, earlier.lines().doubleValue()), 1.0 / (last.n() - earlier.n()));
        double room = Math.max(
                1,
                MAX_LINES
                        / Math.max(1, lines)
                        / (counter.call().method.toString().contains("print")
                                ? COST_OF_PRINTING * COST_OF_PRINTING
                                : 1));
        if (ratio >= LEAST_EXPONENTIAL_RATIO) {
            // Where the ratio is large it is often still rising, as a factorial's does.
            return Sizes.upTo((int)
                    Math.min(LAST_SMALL_N, last.n() + Math.log(room) / Math.log(ratio > 2.5 ? 1.5 * ratio : ratio)));
        }
        double power = Math.max(1, Math.log(ratio) / Math.log(last.n() / (last.n() - 1.0)) + 0.5);
        int most = Signature.of(counter.call().method).parameterTypes().stream()
                        .anyMatch(type -> type.matches("(?!String$)[A-Z]\\w*"))
                ? LAST_WITH_NODES
                : LAST_LARGE_N;
        return Sizes.spreadUpTo((int) Math.min(most, last.n() * Math.pow(room, 1 / power)));
    }
}
