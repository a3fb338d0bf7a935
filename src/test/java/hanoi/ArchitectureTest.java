package hanoi;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hanoi");

    private static final Map<String, String> MAY_USE = """
            trace:
            lesson:
            util:
            text:
            io: text
            puzzle: trace lesson
            source: io text util trace
            table: io text util trace puzzle
            moves: io text util trace puzzle
            recorder: io text util trace source
            marking: io text util trace lesson puzzle table moves source recorder
            questions: io text util trace puzzle table source marking
            playback: io text util trace puzzle table
            practice: io text util trace puzzle table questions playback
            draw: io text util trace puzzle
            export: io text util trace lesson puzzle table moves source recorder marking questions draw
            cli: io text util trace lesson puzzle table moves source recorder marking questions playback draw export
            ui: io text util trace lesson puzzle table moves source recorder marking questions playback practice draw export
            """.lines()
            .map(line -> line.split(":", -1))
            .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));

    @Test
    void eachPackageUsesOnlyThoseThatItMay() {
        MAY_USE.forEach((name, allowed) -> {
            List<String> mayUse = List.of((name + " " + allowed).split(" ", -1));
            String[] forbidden = MAY_USE.keySet().stream()
                    .filter(other -> !mayUse.contains(other))
                    .map(other -> "hanoi." + other + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("hanoi." + name + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(forbidden)
                    .orShould()
                    .dependOnClassesThat()
                    .resideInAPackage("hanoi")
                    .check(SOURCE);
        });
    }

    @Test
    void everyPackageHasARule() {
        classes()
                .that()
                .resideOutsideOfPackage("hanoi")
                .should()
                .resideInAnyPackage(MAY_USE.keySet().stream()
                        .map(name -> "hanoi." + name + "..")
                        .toArray(String[]::new))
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
                .resideOutsideOfPackage("hanoi.ui..")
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
}
