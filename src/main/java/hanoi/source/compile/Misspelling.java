package hanoi.source.compile;

import hanoi.source.CommonError;
import hanoi.source.Lexemes;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.source.TextOffsets;
import hanoi.text.Spelling;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the word that was meant on the first line that does not compile. It offers one only if the line then compiles. */
final class Misspelling {
    private static final int MAX_TRIED = 3;
    private static final int MIN_LENGTH = 3;

    private static final List<String> KEYWORDS = List.of(
            ("return else while for switch case default break continue new null true false this class static public private void int long double "
                            + "char boolean final throw throws import")
                    .split(" ", -1));

    /** The JDK's names that beginners use most. */
    private static final List<String> COMMON_NAMES = List.of(
            ("System String Math Integer Character Scanner List ArrayList HashMap Arrays StringBuilder out println print printf length "
                            + "charAt substring equals isEmpty indexOf contains containsKey size get add remove put append toString nextInt nextLine parseInt valueOf max min abs pow sqrt")
                    .split(" ", -1));

    private static final Pattern WORD = Pattern.compile("\\b[A-Za-z]\\w*+");

    private record Guess(MatchResult typed, String meant, int slips) {}

    private Misspelling() {}

    /** {@code errors} start in {@code sources.get(file)}. */
    static Optional<String> in(List<SourceProblem> errors, List<SourceFile> sources, int file, Compilers compiler) {
        SourceFile source = sources.get(file);
        int line = errors.get(0).line().number();
        List<String> unknown = errors.stream()
                .filter(error -> error.line().equals(errors.get(0).line())
                        && error.common().equals(Optional.of(CommonError.UNKNOWN_NAME)))
                .flatMap(error -> error.span().stream())
                .map(span -> span.text().replaceFirst("\\(.*", "").replaceFirst(".*\\.", ""))
                .toList();
        Set<String> names = new LinkedHashSet<>(KEYWORDS);
        sources.forEach(each -> WORD.matcher(Lexemes.blanked(each.text()))
                .results()
                .map(MatchResult::group)
                .forEach(names::add));
        names.addAll(COMMON_NAMES);
        TextOffsets offsets = new TextOffsets(source.text());
        List<Guess> guesses = new ArrayList<>();
        for (MatchResult typed : WORD.matcher(Lexemes.blanked(source.text()))
                .results()
                .filter(word -> offsets.lineAt(word.start()) == line)
                .toList()) {
            // A name that the compiler knows is no misspelling of another name, but "retrun n" reads as a declaration.
            Collection<String> candidates = unknown.contains(typed.group())
                    ? names
                    : Stream.concat(KEYWORDS.stream(), COMMON_NAMES.stream().filter(typed.group()::equalsIgnoreCase))
                            .toList();
            if (typed.group().length() >= MIN_LENGTH && !KEYWORDS.contains(typed.group())) {
                candidates.stream()
                        .filter(name -> !name.equals(typed.group()))
                        .forEach(name ->
                                guesses.add(new Guess(typed, name, Spelling.slipsBetween(typed.group(), name))));
            }
        }
        return guesses.stream()
                .filter(guess -> Spelling.isNear(guess.typed().group(), guess.meant()))
                .sorted(Comparator.comparingInt(Guess::slips))
                .limit(MAX_TRIED)
                .filter(guess -> mends(guess, sources, file, line, compiler))
                .map(Guess::meant)
                .findFirst();
    }

    private static boolean mends(Guess guess, List<SourceFile> sources, int file, int line, Compilers compiler) {
        SourceFile source = sources.get(file);
        TextOffsets offsets = new TextOffsets(source.text());
        // The same typo may occur twice on the line.
        String text = WORD.matcher(source.text())
                .replaceAll(word -> word.group().equals(guess.typed().group()) && offsets.lineAt(word.start()) == line
                        ? guess.meant()
                        : word.group());
        List<SourceFile> changed = new ArrayList<>(sources);
        changed.set(file, new SourceFile(source.name(), text));
        return compiler.compile(changed).errors().stream()
                .noneMatch(error -> error.line().equals(new SourceLine(changed.get(file), line)));
    }
}
