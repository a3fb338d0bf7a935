package hanoi.source.compile;

import hanoi.source.CommonError;
import hanoi.source.Lexemes;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.source.TextOffsets;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the word that was meant on the first line that does not compile. It offers one only if the line then compiles. */
final class Misspelling {
    private static final int MAX_TRIED = 3;
    private static final int MIN_LENGTH = 3;
    private static final int LENGTH_FOR_TWO_SLIPS = 7;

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
                        .forEach(name -> guesses.add(new Guess(typed, name, slipsBetween(typed.group(), name))));
            }
        }
        return guesses.stream()
                .filter(guess -> guess.slips() <= (guess.typed().group().length() < LENGTH_FOR_TWO_SLIPS ? 1 : 2))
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

    /** How many letters are wrong, missing, too many or exchanged. Capitals do not count. */
    private static int slipsBetween(String typed, String meant) {
        String a = typed.toLowerCase(Locale.ROOT);
        String b = meant.toLowerCase(Locale.ROOT);
        int[][] slips = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                slips[i][j] = Math.max(i, j);
                if (i > 0 && j > 0) {
                    int replacing = slips[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                    slips[i][j] = Math.min(replacing, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
                }
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
                }
            }
        }
        return slips[a.length()][b.length()];
    }
}
