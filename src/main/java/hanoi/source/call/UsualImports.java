package hanoi.source.call;

import hanoi.source.Fragment;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The packages that bare methods may use without importing them. */
public final class UsualImports {
    public static final List<String> PACKAGES =
            List.of("java.util", "java.util.function", "java.util.stream", "java.math");

    private UsualImports() {}

    /** The import lines that javac needs for this code. */
    public static String neededBy(String code) {
        Set<String> names = CaseHelpers.namesIn(code);
        return PACKAGES.stream()
                        .filter(each -> !code.contains(each + ".*")
                                && names.stream()
                                        .anyMatch(name ->
                                                isClass(each + "." + name) && !code.contains(each + "." + name)))
                        .map(each -> "import " + each + ".*;\n")
                        .collect(Collectors.joining())
                + Fragment.AWT_CLASSES.stream()
                        .filter(name -> names.contains(name)
                                && !code.matches("(?s).*(java\\.awt\\.(\\*|" + name + ";)|(class|enum|record) " + name
                                        + "\\b).*"))
                        .map(name -> "import java.awt." + name + ";\n")
                        .collect(Collectors.joining());
    }

    /** Whether the JDK has a public class with this full name. */
    public static boolean isClass(String name) {
        Class<?> found = Class.forName(Object.class.getModule(), name);
        return found != null && java.lang.reflect.Modifier.isPublic(found.getModifiers());
    }
}
