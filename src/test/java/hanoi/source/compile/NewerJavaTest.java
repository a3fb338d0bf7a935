package hanoi.source.compile;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.source.util.JavacTask;
import hanoi.source.SourceProblem;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewerJavaTest {
    private static final Path TABLE = Path.of("src/main/resources/hanoi/source/compile/newer-java.txt");
    private static final List<String> PACKAGES = List.of(
            "java.lang",
            "java.io",
            "java.math",
            "java.text",
            "java.time",
            "java.util",
            "java.util.concurrent",
            "java.util.random",
            "java.util.regex",
            "java.util.stream");

    /** The version, and the body of a method. Version 0 is an error in any Java. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            21 | int n = List.of(3).getFirst();
            21 | new ArrayList<Map<String, Integer>>().removeLast();
            21 | int n = Math.clamp(5L, 1, 3);
            21 | new StringBuilder().repeat("-", 3);
            21 | int n = "abc".indexOf("b", 0, 2);
            21 | SequencedSet<String> s = null;
            21 | Map<String, String> m = HashMap.newHashMap(4);
            25 | IO.println("A");
            21 | try { Thread.sleep(java.time.Duration.ZERO); } catch (Exception e) {}
            21 | enum E { A } E e = E.A; switch (e) { case E.A: }
            21 | Object o = 3; int n = switch (o) { case Integer i when i > 0 -> i; default -> 0; };
            21 | String s = ""; int n = switch (s) { case null -> 1; default -> 0; };
            21 | record P(int x) {} Object o = 1; if (o instanceof P(int x)) {}
            22 | for (int _ : new int[2]) {}
            0  | int n = 1
            0  | int n = List.of(3).getSecond();
            0  | int n = "abc".getFirst();
            0  | int n = "abc".indexOf();
            0  | long n = 1; switch (n) { default: }
            0  | int n = Math.max(1, 2, 3);
            """)
    void anErrorNamesTheVersionThatItNeeds(int version, String body) {
        assumeTrue(version == 0 || version > Runtime.version().feature());
        SourceFile source = new SourceFile("A.java", "import java.util.*; class A { void f() { " + body + " } }");
        for (Compilers compiler : Compilers.values()) {
            List<SourceProblem> errors = compiler.compile(List.of(source)).errors();
            assertThat(errors).isNotEmpty();
            assertThat(NewerJava.neededBy(errors).orElse(0))
                    .as("%s: %s", compiler, errors.get(0).text())
                    .isEqualTo(version);
        }
    }

    /** With -DwriteTable=true it writes the table. */
    @Test
    void theTableHasWhatEachVersionAddedByTheJdksOwnRecords() throws IOException {
        assumeTrue(Runtime.version().feature() >= 25, "It needs JDK 25.");
        List<String> lines = new ArrayList<>(List.of(
                "# What the long-term releases of Java added since 17: the version, a class, and its new fields and methods with their parameter counts.",
                "# A class with nothing after it is new itself. NewerJavaTest writes this file."));
        Map<String, Set<String>> before = membersIn(17);
        for (int version : List.of(21, 25)) {
            Map<String, Set<String>> now = membersIn(version);
            for (String type : now.keySet()) {
                Set<String> added = new TreeSet<>(now.get(type));
                added.removeAll(before.getOrDefault(type, now.get(type)));
                if (!before.containsKey(type) || !added.isEmpty()) {
                    lines.add((version + " " + type + " "
                                    + added.stream()
                                            .map(member -> member.split(" ", 2)[0])
                                            .distinct()
                                            .collect(joining(" ")))
                            .strip());
                }
            }
            before = now;
        }
        if (Boolean.getBoolean("writeTable")) {
            Files.write(TABLE, lines);
        }
        assertThat(Files.readAllLines(TABLE)).isEqualTo(lines);
    }

    private static Map<String, Set<String>> membersIn(int version) {
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, List.of("--release", String.valueOf(version)), null, null);
        Elements elements = task.getElements();
        Map<String, Set<String>> members = new TreeMap<>();
        for (String name : PACKAGES) {
            PackageElement found = elements.getPackageElement(name);
            for (TypeElement type : ElementFilter.typesIn(found.getEnclosedElements())) {
                if (type.getModifiers().contains(Modifier.PUBLIC)) {
                    members.computeIfAbsent(type.getSimpleName().toString(), key -> new TreeSet<>())
                            .addAll(elements.getAllMembers(type).stream()
                                    .filter(member -> member.getModifiers().contains(Modifier.PUBLIC))
                                    .filter(member -> !member.getSimpleName().contentEquals("<init>"))
                                    .map(member -> member.getSimpleName()
                                            + (member instanceof ExecutableElement method
                                                    ? "/"
                                                            + method.getParameters()
                                                                    .size() + " "
                                                            + method.getParameters().stream()
                                                                    .map(each -> task.getTypes()
                                                                            .erasure(each.asType()))
                                                                    .toList()
                                                    : ""))
                                    .toList());
                }
            }
        }
        return members;
    }
}
