package hanoi.source.compile;

import hanoi.io.Resources;
import hanoi.source.SourceProblem;
import hanoi.source.SourceTokens;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Our own versions of the textbooks' classes for input, output and drawing, for a program that uses one of them. */
public final class StandIns {
    /** The turtle comes before StdDraw, which it uses. */
    private static final List<String> CLASSES = List.of("StdOut", "StdIn", "Turtle", "StdDraw", "DrawingPanel");

    private static final Pattern NOT_FOUND = Pattern.compile(
            "(?i)cannot find|no suitable|cannot be applied|undefined|not applicable|cannot be resolved");

    private static final List<String> PACKAGES =
            List.of("edu.princeton.cs.algs4", "edu.princeton.cs.introcs", "stdlib");

    /** No file of a student's has a slash in its name. */
    private static final String FOLDER = "stand-ins/";

    private StandIns() {}

    public static boolean isOne(SourceFile file) {
        return file.name().startsWith(FOLDER);
    }

    /** The sources, and then the stand-ins that they need. */
    static List<SourceFile> addedTo(List<SourceFile> sources) {
        List<SourceFile> all = new ArrayList<>(sources);
        for (String name : CLASSES) {
            List<SourceTokens> users = usersOf(name, all);
            if (users.stream().noneMatch(tokens -> tokens.declaredTypes().contains(name))) {
                Map<String, SourceTokens> places = new LinkedHashMap<>();
                users.forEach(user -> places.putIfAbsent(packageFor(name, user), user));
                places.forEach((place, user) -> all.add(sourceOf(name, place, user)));
            }
        }
        return all;
    }

    private static List<SourceTokens> usersOf(String name, List<SourceFile> sources) {
        return sources.stream()
                .filter(source -> source.text().contains(name))
                .map(SourceTokens::new)
                .filter(tokens -> tokens.contains(name))
                .toList();
    }

    /** Whether this is the textbook's own StdDraw or DrawingPanel. Those open windows and write files, so ours takes their place. */
    public static boolean replace(SourceFile source) {
        return source.text().contains("JFrame") && replace(new SourceTokens(source));
    }

    public static boolean replace(SourceTokens source) {
        return source.contains("JFrame")
                && (source.contains("class", "StdDraw")
                        || (source.contains("class", "DrawingPanel")
                                && source.contains("BufferedImage")
                                && !source.contains("class", "DrawingPanel", "extends")));
    }

    /** Many courses have a class Turtle of their own, so a method that ours lacks need not be the student's mistake. */
    public static boolean mayBeAnotherLibrary(SourceProblem error, List<SourceFile> sources) {
        List<SourceTokens> users = usersOf("Turtle", sources);
        return NOT_FOUND.matcher(error.text()).find()
                && !users.isEmpty()
                && users.stream().noneMatch(tokens -> tokens.declaredTypes().contains("Turtle"));
    }

    /** The library's package that the source imports, or else its own. */
    private static String packageFor(String name, SourceTokens source) {
        return PACKAGES.stream()
                .filter(each -> Stream.of(name, "*")
                        .anyMatch(last -> source.contains((each + "." + last).split("(?<=\\.)|(?=\\.)", -1))))
                .findFirst()
                .orElse(source.packageName());
    }

    private static SourceFile sourceOf(String name, String inPackage, SourceTokens user) {
        String header = inPackage.isEmpty() ? "" : "package " + inPackage + "; ";
        String drawsWith = packageFor("StdDraw", user);
        if (name.equals("Turtle") && PACKAGES.contains(drawsWith)) {
            header += "import " + drawsWith + ".StdDraw; ";
        }
        return new SourceFile(FOLDER + name + ".java", header + Resources.text(StandIns.class, name + ".java.txt"));
    }
}
