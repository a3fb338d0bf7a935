package hanoi.subject;

import static java.util.Objects.requireNonNull;

import hanoi.source.SourceTokens;
import hanoi.source.compile.StandIns;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One of the programs in a folder that may hold several: a source with a main, and the files that it uses.
 *
 * @param looksLikeASolver whether its tokens show a repeated call with room for a count and three pegs. That orders the
 *     programs, and running them decides
 */
public record Lab(List<SubmittedFile> files, boolean looksLikeASolver) {
    private static final int COUNT_AND_PEGS = 4;

    public SubmittedFile main() {
        return files.get(0);
    }

    /** The likeliest first. Empty if there is only one source. */
    static List<Lab> allIn(List<SubmittedFile> all, Charset encoding) throws IOException {
        Map<SubmittedFile, SourceTokens> sources = new LinkedHashMap<>();
        List<SubmittedFile> java = all.stream().filter(SubmittedFile::isJava).toList();
        for (SubmittedFile file : java.size() > 1 ? java : List.<SubmittedFile>of()) {
            sources.put(file, new SourceTokens(file.asSource(file.readSmall(encoding))));
        }
        sources.values().removeIf(tokens -> tokens.isTestOrModule() || StandIns.replace(tokens));
        List<Lab> labs = new ArrayList<>();
        sources.forEach((file, tokens) -> {
            if (tokens.hasMain()) {
                List<SubmittedFile> used = usedBy(file, sources);
                boolean looksLikeASolver = used.stream()
                        .anyMatch(each ->
                                requireNonNull(sources.get(each)).mostArgumentsOfARepeatedCall() >= COUNT_AND_PEGS);
                labs.add(new Lab(
                        Stream.concat(used.stream(), all.stream().filter(SubmittedFile::isInput))
                                .toList(),
                        looksLikeASolver));
            }
        });
        labs.sort(Comparator.comparing(lab -> !lab.looksLikeASolver()));
        return labs;
    }

    /** Of two classes with one name, the one in the nearer folder is meant. */
    private static List<SubmittedFile> usedBy(SubmittedFile main, Map<SubmittedFile, SourceTokens> sources) {
        List<SubmittedFile> nearestFirst = sources.keySet().stream()
                .sorted(Comparator.comparingInt(file -> -sharedStart(file.path(), main.path())))
                .toList();
        List<SubmittedFile> used = new ArrayList<>(List.of(main));
        Set<String> declared = new HashSet<>(requireNonNull(sources.get(main)).declaredTypes());
        for (int i = 0; i < used.size(); i++) {
            SourceTokens user = requireNonNull(sources.get(used.get(i)));
            for (SubmittedFile other : nearestFirst) {
                List<String> types = requireNonNull(sources.get(other)).topLevelTypes().stream()
                        .map(type -> type.substring(type.lastIndexOf('.') + 1))
                        .toList();
                if (types.stream().anyMatch(type -> !declared.contains(type) && user.contains(type))) {
                    used.add(other);
                    declared.addAll(types);
                }
            }
        }
        return used;
    }

    private static int sharedStart(String one, String other) {
        int different = Arrays.mismatch(one.split("/", -1), other.split("/", -1));
        return different < 0 ? Integer.MAX_VALUE : different;
    }
}
