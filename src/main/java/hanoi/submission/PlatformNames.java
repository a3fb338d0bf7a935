package hanoi.submission;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Knows how course platforms name the files that they export side by side. */
final class PlatformNames {
    /** In each pattern, the first group is the student. */
    private static final List<Pattern> NAMES = Stream.of(
                    "([^/]+_attempt_[\\d-]+)(?:_[^/]+|\\.txt)", // Blackboard
                    "([^/]+_\\d+_assignsubmission_[a-z]+)_[^/]+", // Moodle, without folders
                    "([^/]+?_\\d+)_\\d{3,}_[^/]+", // Canvas
                    "[^/]+ - ([^/]+)\\.java") // Google Classroom
            .map(Pattern::compile)
            .toList();

    private static final Pattern RECEIPT = Pattern.compile(".+_attempt_[\\d-]+\\.txt");

    private PlatformNames() {}

    static Optional<String> studentOf(SubmittedFile file) {
        return NAMES.stream()
                .map(name -> name.matcher(file.path()))
                .filter(Matcher::matches)
                .map(name -> name.group(1))
                .findFirst();
    }

    /** One student's files, without the platform's receipt, and without older copies of a source. */
    static List<SubmittedFile> latest(List<SubmittedFile> files, Charset encoding) throws IOException {
        Deque<SubmittedFile> kept = new ArrayDeque<>();
        Set<String> declared = new HashSet<>();
        for (int i = files.size() - 1; i >= 0; i--) {
            SubmittedFile file = files.get(i);
            Set<String> types = file.isJava() ? file.tokens(encoding).declaredTypes() : Set.of();
            if (!RECEIPT.matcher(file.path()).matches() && Collections.disjoint(declared, types)) {
                kept.addFirst(file);
                declared.addAll(types);
            }
        }
        return List.copyOf(kept);
    }
}
