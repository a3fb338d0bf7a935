package hanoi.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A program that was compiled against the released library must still compile and link. */
class LibraryApiTest {
    /** Lines are added at each release. One is taken out only together with its step in CHANGELOG.md. */
    private static final Path RELEASED = Path.of("src/test/resources/release/library-api.txt");

    private static final List<Class<?>> TYPES = new ClassFileImporter()
                    .withImportOption(new ImportOption.DoNotIncludeTests())
                    .importPackages("hanoi.trace", "hanoi.puzzle", "hanoi.lesson")
                    .stream()
                    .<Class<?>>map(JavaClass::reflect)
                    .filter(type -> isVisible(type.getModifiers()))
                    .toList();

    @Test
    void everyReleasedTypeAndMemberIsStillThere() throws IOException {
        assertThat(TYPES.stream().flatMap(LibraryApiTest::describe).toList()).containsAll(Files.readAllLines(RELEASED));
    }

    @Test
    void noReleasedTypeGainsAnAbstractMethod() throws IOException {
        List<String> released = Files.readAllLines(RELEASED);
        List<String> abstractMethods = TYPES.stream()
                .filter(type -> released.contains(type.toGenericString().replace("sealed ", "")))
                .flatMap(type -> Stream.of(type.getMethods()))
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(Method::toGenericString)
                .toList();
        assertThat(abstractMethods).isNotEmpty().isSubsetOf(released);
    }

    private static Stream<String> describe(Class<?> type) {
        // Only newer JDKs write the word "sealed".
        List<String> lines = new ArrayList<>(List.of(type.toGenericString().replace("sealed ", "")));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .forEach(parent -> lines.add(type.getName() + " is a " + parent.getTypeName()));
        // A switch over these needs no default, so one more would break it.
        if (type.isEnum()) {
            lines.add(type.getName() + " has only " + Arrays.toString(type.getEnumConstants()));
        }
        if (type.isInterface()) {
            lines.add(type.getName() + " permits "
                    + (type.isSealed() ? Arrays.toString(type.getPermittedSubclasses()) : "any class"));
        }
        Stream.<Executable>concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .forEach(member -> lines.add(member.toGenericString()));
        Stream.of(type.getDeclaredFields())
                .filter(field -> isVisible(field.getModifiers()))
                .forEach(field -> lines.add(field.toGenericString()));
        return lines.stream();
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
