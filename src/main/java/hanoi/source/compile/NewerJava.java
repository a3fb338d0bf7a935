package hanoi.source.compile;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ParserConfiguration.LanguageLevel;
import hanoi.io.Resources;
import hanoi.source.Fragment;
import hanoi.source.SourceProblem;
import hanoi.source.SourceTokens;
import hanoi.trace.SourceFile;
import hanoi.util.Lazy;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds out whether a program that does not compile here was written for a later version of Java. */
final class NewerJava {
    private static final int LATEST = 25;
    /** The first Java version that allows {@code case null} and {@code case Peg.A}. The parser accepts them at every language level. */
    private static final int FIRST_WITH_NEW_CASES = 21;

    private static final Pattern QUALIFIED_CASE =
            Pattern.compile("must be the unqualified name|The qualified case label");

    /** How javac and Eclipse's compiler name a class or a variable that they do not know. */
    private static final Pattern UNKNOWN_CLASS =
            Pattern.compile("symbol: +(?:class|variable) (\\w+)|^(\\w+) cannot be resolved");

    /** How a message names the call that failed: javac's and Eclipse's words for arguments that do not fit, and else its first call. */
    private static final List<Pattern> CALLS = Stream.of(
                    "(?s)^method (\\w+) in .*found: +([^\\n]*)",
                    "method (\\w+)\\(.*the arguments \\(([^()]*)\\)",
                    "(\\w+)\\(([^()]*)\\)")
            .map(Pattern::compile)
            .toList();

    /** A class that came with a version, and its members that did. A new class has none listed. */
    private record Addition(int version, String className, List<String> members) {}

    private static final Lazy<List<Addition>> ADDITIONS = new Lazy<>(NewerJava::readAdditions);

    private NewerJava() {}

    /** The version that these errors ask for. Empty if they would be errors in any. */
    static OptionalInt neededBy(List<SourceProblem> errors) {
        IntStream ofLibrary = errors.stream().flatMapToInt(error -> error.sinceJava().stream());
        IntStream ofSyntax = errors.stream()
                .map(error -> error.line().file())
                .distinct()
                .flatMapToInt(file -> versionOfSyntax(file).stream());
        return IntStream.concat(ofLibrary, ofSyntax)
                .filter(version -> version > Runtime.version().feature())
                .max();
    }

    /** The version that added the method or the class which a compiler's message misses. */
    static OptionalInt versionThatHas(String message) {
        if (QUALIFIED_CASE.matcher(message).find()) {
            return OptionalInt.of(FIRST_WITH_NEW_CASES);
        }
        Matcher unknown = UNKNOWN_CLASS.matcher(message);
        Stream<Addition> found = ADDITIONS.get().stream();
        if (unknown.find()) {
            String name = Objects.requireNonNullElse(unknown.group(1), unknown.group(2));
            found = found.filter(added ->
                    (added.members().isEmpty() && added.className().equals(name)) || isNamedIn(message, added, name));
        } else {
            String method = methodIn(message);
            found = found.filter(added -> isNamedIn(message, added, method));
        }
        return found.mapToInt(Addition::version).min();
    }

    private static boolean isNamedIn(String message, Addition added, String member) {
        // A class between angle brackets is only what a list holds, not the owner of the method.
        return added.members().contains(member)
                && Pattern.compile("\\b" + added.className() + "\\b")
                        .matcher(withoutTypeArguments(message))
                        .find();
    }

    /** Such as {@code clamp/3}: its name, and how many arguments it was given. */
    private static String methodIn(String message) {
        for (Pattern pattern : CALLS) {
            Matcher call = pattern.matcher(withoutTypeArguments(message));
            if (call.find()) {
                boolean hasNone = call.group(2).isBlank() || call.group(2).equals("no arguments");
                return call.group(1) + "/" + (hasNone ? 0 : call.group(2).split(",", -1).length);
            }
        }
        return "";
    }

    private static String withoutTypeArguments(String message) {
        String shorter = message.replaceAll("<[^<>]*>", "");
        return shorter.equals(message) ? message : withoutTypeArguments(shorter);
    }

    /** The first version, from ours on, whose grammar takes the file. */
    private static OptionalInt versionOfSyntax(SourceFile file) {
        SourceTokens tokens = new SourceTokens(file);
        String text =
                Fragment.of(file, tokens).map(Fragment::inAClass).orElse(file).text();
        int ours = Runtime.version().feature();
        if (ours >= LATEST || !parses(text, LATEST)) {
            return OptionalInt.empty();
        }

        int first = tokens.contains("case", "null") ? Math.max(ours, FIRST_WITH_NEW_CASES) : ours;
        return IntStream.rangeClosed(first, LATEST)
                .filter(version -> parses(text, version))
                .findFirst();
    }

    private static boolean parses(String text, int version) {
        ParserConfiguration level =
                new ParserConfiguration().setLanguageLevel(LanguageLevel.valueOf("JAVA_" + version));
        try {
            return new JavaParser(level).parse(text).isSuccessful();
        } catch (StackOverflowError nestedTooDeeply) {
            return false;
        }
    }

    private static List<Addition> readAdditions() {
        return Resources.text(NewerJava.class, "newer-java.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> List.of(line.split(" ", -1)))
                .map(words ->
                        new Addition(Integer.parseInt(words.get(0)), words.get(1), words.subList(2, words.size())))
                .toList();
    }
}
