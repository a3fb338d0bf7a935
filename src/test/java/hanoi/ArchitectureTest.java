package hanoi;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hanoi");

    /** What a star stands for below. */
    private static final String BASICS = " trace values io text util drawing";

    /** What else each package may use. The nearest rule holds for a package that is not named. */
    private static final Map<String, String> MAY_USE = """
            trace:
            lesson:
            drawing: trace util
            puzzle: trace lesson drawing
            util:
            values: trace
            text:
            io: text
            source: *
            exercise: * source
            recorder: * source
            recorder.instrument: * source recorder.child
            recorder.child: trace values drawing
            recorder.child.protocol:
            recorder.child.values: trace values
            recorder.lines: * recorder.child
            recorder.working: * source recorder.child recorder.instrument recorder.lines
            moves: * puzzle
            moves.text: * puzzle moves
            moves.recorded: * puzzle source recorder moves
            submission: * source
            subject: * puzzle source recorder moves submission
            editing: * source submission subject
            table: * puzzle
            fix: * source recorder subject
            fix.edits: * source
            explain: * puzzle source submission subject
            growth: * puzzle source recorder subject table explain
            hints: * puzzle source recorder moves subject fix
            grading: * puzzle source exercise recorder moves submission subject table fix hints
            marking: * puzzle source exercise moves submission subject grading
            questions: * puzzle source exercise submission subject hints table
            questions.worksheet: * puzzle source exercise submission subject fix hints explain growth grading table questions
            questions.scheme1: * puzzle source subject hints grading table questions
            playback: * puzzle source table
            progress: * subject
            practice: * puzzle table questions playback progress
            draw: * puzzle explain
            export: * lesson puzzle source submission subject fix hints explain growth grading table questions playback progress draw
            cli: * lesson puzzle source moves submission subject hints explain growth grading marking table questions draw export
            ui: * puzzle source exercise moves submission subject editing recorder.child.protocol fix hints explain growth grading marking table questions playback progress practice draw export
            """.lines()
            .map(line -> line.split(":", -1))
            .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1].replace(" *", BASICS)));

    @Test
    void eachPackageHasARuleAndUsesOnlyWhatThatAllows() {
        List<String> broken = new ArrayList<>();
        for (JavaClass user : SOURCE.that(JavaClass.Predicates.resideOutsideOfPackage("hanoi"))) {
            String rule = ruleFor(user.getPackageName().substring("hanoi.".length()));
            List<String> allowed = List.of((rule + MAY_USE.get(rule)).split(" ", -1));
            for (Dependency dependency : user.getDirectDependenciesFromSelf()) {
                String used = dependency.getTargetClass().getBaseComponentType().getPackageName() + ".";
                if (used.startsWith("hanoi.")
                        && allowed.stream().noneMatch(name -> used.startsWith("hanoi." + name + "."))) {
                    broken.add(dependency.getDescription());
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void noPackageHasMoreThanThirtyFiles() {
        Map<String, Long> files = SOURCE.stream()
                .filter(JavaClass::isTopLevelClass)
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));

        assertThat(files).allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(30));
    }

    private static String ruleFor(String name) {
        if (MAY_USE.containsKey(name)) {
            return name;
        }
        assertThat(name).as("a package without a rule").contains(".");
        return ruleFor(name.substring(0, name.lastIndexOf('.')));
    }

    /** The library's own are turned into a UserError where a user has typed the value. */
    @Test
    void onlyTheLibraryThrowsIllegalArgumentException() {
        noClasses()
                .that()
                .resideOutsideOfPackages("hanoi.trace", "hanoi.puzzle")
                .should()
                .callConstructor(IllegalArgumentException.class, String.class)
                .check(SOURCE);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("hanoi.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void swingStaysInTheWindow() {
        noClasses()
                .that()
                .resideOutsideOfPackages("hanoi.ui..", "hanoi.recorder.child.screen")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "com.formdev..")
                .check(SOURCE);
    }

    @Test
    void onlyTheLessonUsesTheSystemsCharset() {
        noClasses()
                .that()
                .resideOutsideOfPackage("hanoi.lesson")
                .should()
                .callMethod(String.class, "getBytes")
                .orShould()
                .callConstructor(String.class, byte[].class)
                .orShould()
                .callConstructor(InputStreamReader.class, InputStream.class)
                .orShould()
                .callConstructor(OutputStreamWriter.class, OutputStream.class)
                .orShould()
                .callConstructor(PrintWriter.class, OutputStream.class)
                .orShould()
                .callConstructor(PrintStream.class, OutputStream.class)
                .orShould()
                .callConstructor(Scanner.class, InputStream.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(FileReader.class, FileWriter.class)
                .check(SOURCE);
    }

    @Test
    void eachPackageHasTestsOfItsOwn() throws IOException {
        List<String> untested = new ArrayList<>();
        for (String name :
                SOURCE.stream().map(JavaClass::getPackageName).distinct().toList()) {
            Path folder = Path.of("src/test/java", name.replace('.', '/'));
            try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
                if (files.noneMatch(file -> file.toString().endsWith("Test.java"))) {
                    untested.add(name);
                }
            }
        }
        assertThat(untested).isEmpty();
    }
}
