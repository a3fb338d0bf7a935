package hanoi.growth;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.Lexemes;
import hanoi.source.call.Signature;
import hanoi.source.call.TypedCall;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.JavaSource;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A call in which {@code n} is the size, such as {@code sort(random(n), 0, n - 1)}. */
public final class SizedCall {
    private static final Pattern MAKER = Pattern.compile("\\b(random|sorted|reversed|letters)\\s*\\(([^()]*)\\)");
    private static final Pattern N = Pattern.compile("(?<![\\w.$])n(?![\\w$(])");
    private static final Pattern TERM = Pattern.compile("\\s*(\\d{1,9})\\s*(?:([-+*/])\\s*(\\d{1,9}))?\\s*");

    /** Up to this many items are written out, so that a reader of the call sees them. */
    private static final int MAX_WRITTEN_OUT = 64;

    /** Linked nodes can only be made from items that are written out. */
    private static final int MAX_NODES = 256;

    final MethodDeclaration method;
    private final CaseCall call;
    private final Set<String> ownMethods;

    /** Throws a {@link UserError} unless it has an n, and is a call of one of these methods. */
    public SizedCall(String typed, List<SourceFile> sources) {
        List<MethodDeclaration> methods = sources.stream()
                .flatMap(source -> new JavaSource(source).methods().stream())
                .toList();
        ownMethods = methods.stream().map(MethodDeclaration::getNameAsString).collect(Collectors.toSet());
        String text = TypedCall.of(typed).text();
        if (!N.matcher(Lexemes.blanked(text)).find()) {
            throw new UserError("The call needs an n for its size, as in fib(n) or sum(random(n), 0).");
        }
        method = methods.stream()
                .filter(each -> CaseCall.ofWhole(text, each).isPresent())
                .findFirst()
                .orElseThrow(() -> new UserError("The program has no method that " + text + " fits."));
        call = CaseCall.ofWhole(text, method).orElseThrow();
    }

    /** The call for one n, as it could be typed. */
    public String written(int n) {
        return at(n).written(method.getNameAsString());
    }

    CaseCall at(int n) {
        List<String> arguments = CaseCall.split(call.arguments());
        List<String> types = Signature.of(method).parameterTypes();
        List<String> filled = IntStream.range(0, arguments.size())
                .mapToObj(i -> {
                    boolean isAlone = MAKER.matcher(arguments.get(i)).matches();
                    return filled(arguments.get(i), n, isAlone ? types.get(i) : "");
                })
                .toList();
        return new CaseCall(filled(call.receiver(), n, ""), String.join(", ", filled));
    }

    /** {@code type} is what the whole text must be, or empty. */
    private String filled(String text, int n, String type) {
        StringBuilder numbered = new StringBuilder(text);
        List<MatchResult> places =
                new ArrayList<>(N.matcher(Lexemes.blanked(text)).results().toList());
        Collections.reverse(places);
        places.forEach(place -> numbered.replace(place.start(), place.end(), String.valueOf(n)));
        return MAKER.matcher(numbered).replaceAll(made -> {
            boolean isOwn = ownMethods.contains(made.group(1)) && !made.group(1).equals(method.getNameAsString());
            return Matcher.quoteReplacement(isOwn ? made.group() : items(made.group(1), sizeOf(made.group(2)), type));
        });
    }

    private static int sizeOf(String text) {
        Matcher term = TERM.matcher(text);
        if (!term.matches() || text.matches(".*/\\s*0+\\s*")) {
            throw new UserError(
                    "The size in random, sorted, reversed and letters must be as plain as n, 2 * n or n + 1.");
        }
        long left = Long.parseLong(term.group(1));
        long right = term.group(2) == null ? 0 : Long.parseLong(term.group(3));
        long size = switch (Objects.requireNonNullElse(term.group(2), "+")) {
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> left / right;
            default -> left + right;
        };
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, size));
    }

    private static String items(String maker, int size, String type) {
        boolean isText = type.matches("String|char\\[]") || (maker.equals("letters") && type.isEmpty());
        int bound = isText || maker.equals("letters") ? 26 : Math.max(100, size);
        boolean isRandom = maker.equals("random");
        boolean isOfNodes = !isText && !type.isEmpty() && !type.matches(".*\\[]|.*<.*>");
        if (isOfNodes && size > MAX_NODES) {
            throw new UserError("Hanoi makes up to " + MAX_NODES + " linked nodes, so n cannot be " + size + ".");
        }
        if (size <= MAX_WRITTEN_OUT || isOfNodes) {
            IntStream numbers = isRandom
                    ? new Random(1).ints(size, 0, bound)
                    : IntStream.range(0, size).map(i -> maker.equals("reversed") ? size - i : i + 1);
            if (isText) {
                String letters = numbers.mapToObj(i -> Character.toString('a' + (i + 25) % 26))
                        .collect(Collectors.joining("", "\"", "\""));
                return letters + (type.equals("char[]") ? ".toCharArray()" : "");
            }
            return numbers.mapToObj(String::valueOf).collect(Collectors.joining(", ", "{", "}"));
        }
        String numbers = isRandom
                ? "new java.util.Random(1).ints(" + size + ", 0, " + bound + ")"
                : "java.util.stream.IntStream.range(0, " + size + ").map(i$ -> "
                        + (maker.equals("reversed") ? size + " - i$" : "i$ + 1") + ")";
        return converted(numbers, size, isText && type.isEmpty() ? "String" : type);
    }

    /** From the Java for a stream of ints. */
    private static String converted(String numbers, int size, String type) {
        return switch (type) {
            case "String" -> "new String(" + numbers + ".map(c$ -> 'a' + (c$ + 25) % 26).toArray(), 0, " + size + ")";
            case "char[]" -> converted(numbers, size, "String") + ".toCharArray()";
            case "long[]" -> numbers + ".asLongStream().toArray()";
            case "double[]" -> numbers + ".asDoubleStream().toArray()";
            case "Integer[]" -> numbers + ".boxed().toArray(Integer[]::new)";
            default ->
                type.endsWith(">")
                        ? "new java.util." + (type.startsWith("Linked") ? "Linked" : "Array") + "List<Integer>("
                                + numbers + ".boxed().toList())"
                        : numbers + ".toArray()";
        };
    }
}
