package hanoi.subject;

import hanoi.io.TextFile;
import hanoi.source.SourceTokens;
import hanoi.source.compile.Compilers;
import hanoi.source.compile.ProgramCompiler;
import hanoi.source.compile.StandIns;
import hanoi.source.mend.MendedSource;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The sources of a program, and what lies beside them.
 *
 * @param encodings how each source that is not plain ASCII was read, by its name
 * @param stdin what its stdin.txt holds
 * @param folder where it runs
 */
public record ProgramFiles(
        List<SourceFile> sources,
        Map<String, Charset> encodings,
        Optional<String> stdin,
        Optional<Path> folder,
        List<SubmittedFile> used) {
    private static final int MAX_SOURCES = 200;

    public static ProgramFiles read(List<SubmittedFile> files, Charset encoding) throws IOException {
        List<SubmittedFile> java = files.stream().filter(SubmittedFile::isJava).toList();
        if (java.size() > MAX_SOURCES) {
            throw new UserError("It has more than " + MAX_SOURCES + " Java files, which is the limit for one program.");
        }
        List<SourceFile> sources = new ArrayList<>();
        Map<String, Charset> encodings = new LinkedHashMap<>();
        List<SubmittedFile> used = new ArrayList<>();
        Set<SubmittedFile> tests = java.size() == 1 ? Set.of() : testsAmong(java, encoding);
        for (SubmittedFile file : java) {
            TextFile text = file.readSmall(encoding);
            SourceFile source = file.asSource(text);
            if (!tests.contains(file) && !(java.size() > 1 && StandIns.replace(source))) {
                sources.add(source);
                used.add(file);
                if (!TextFile.isAscii(source.text())) {
                    encodings.put(source.name(), text.charset());
                }
            }
        }
        if (sources.isEmpty()) {
            throw new UserError("It has only tests, and no program to run.");
        }
        if (sources.stream().allMatch(source -> source.text().isBlank())) {
            throw new UserError("The file is empty.");
        }
        Optional<SubmittedFile> input = files.stream()
                .filter(SubmittedFile::isInput)
                .min(Comparator.comparingInt(file -> file.path().length()));
        Optional<String> stdin = input.isEmpty()
                ? Optional.empty()
                : Optional.of(input.get().readSmall(encoding).text());
        Optional<Path> folder =
                java.get(0).file().map(file -> file.toAbsolutePath().getParent());
        input.ifPresent(used::add);
        return new ProgramFiles(sources, encodings, stdin, folder, used);
    }

    public static ProgramFiles of(List<SourceFile> sources) {
        return new ProgramFiles(sources, Map.of(), Optional.empty(), Optional.empty(), List.of());
    }

    /** Its sources as they would be shown, with what was pasted in mended. */
    public List<SourceFile> mended() {
        return sources.stream()
                .map(source -> new MendedSource(source, sources.size() > 1).file())
                .toList();
    }

    public ProgramFiles withSources(List<SourceFile> others) {
        return new ProgramFiles(others, encodings, stdin, folder, used);
    }

    ProgramCompiler compiler() {
        if (!Compilers.areAvailable()) {
            throw new UserError("This Java runtime cannot compile programs: it lacks the module java.compiler.");
        }
        return new ProgramCompiler(sources, Compilers.best());
    }

    /** The tests, and the files that use a class which only those declare. */
    private static Set<SubmittedFile> testsAmong(List<SubmittedFile> java, Charset encoding) throws IOException {
        Map<SubmittedFile, SourceTokens> others = new HashMap<>();
        for (SubmittedFile file : java) {
            others.put(file, new SourceTokens(file.asSource(file.readSmall(encoding))));
        }
        Set<String> testClasses = new HashSet<>();
        for (List<SourceTokens> found = others.values().stream()
                        .filter(SourceTokens::isTestOrModule)
                        .toList();
                !found.isEmpty(); ) {
            others.values().removeAll(found);
            found.forEach(
                    test -> test.topLevelTypes().forEach(name -> testClasses.add(name.replaceFirst(".*\\.", ""))));
            others.values().forEach(source -> testClasses.removeAll(source.declaredTypes()));
            found = others.values().stream()
                    .filter(source -> testClasses.stream().anyMatch(source::contains))
                    .toList();
        }
        return java.stream().filter(file -> !others.containsKey(file)).collect(Collectors.toSet());
    }
}
