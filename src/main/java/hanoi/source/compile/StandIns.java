package hanoi.source.compile;

import hanoi.io.Resources;
import hanoi.source.SourceTokens;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;

/** Our own {@code StdOut} and {@code StdIn}, for a program that uses that textbook library but was handed in without it. */
public final class StandIns {
    private static final List<String> CLASSES = List.of("StdOut", "StdIn");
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
            List<SourceTokens> users = sources.stream()
                    .filter(source -> source.text().contains(name))
                    .map(SourceTokens::new)
                    .filter(tokens -> tokens.contains(name))
                    .toList();
            if (users.stream().noneMatch(tokens -> tokens.declaredTypes().contains(name))) {
                users.stream().map(StandIns::packageFor).distinct().forEach(place -> all.add(sourceOf(name, place)));
            }
        }
        return all;
    }

    /** The library's package that the source imports, or else its own. */
    private static String packageFor(SourceTokens source) {
        return PACKAGES.stream()
                .filter(name -> source.contains(name.split("(?<=\\.)|(?=\\.)", -1)))
                .findFirst()
                .orElse(source.packageName());
    }

    private static SourceFile sourceOf(String name, String inPackage) {
        String header = inPackage.isEmpty() ? "" : "package " + inPackage + "; ";
        return new SourceFile(FOLDER + name + ".java", header + Resources.text(StandIns.class, name + ".java.txt"));
    }
}
