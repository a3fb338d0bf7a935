package hanoi.source.compile;

import hanoi.source.CommonError;
import hanoi.source.Lexemes;
import hanoi.source.SourceProblem;
import hanoi.source.Span;
import hanoi.source.TextOffsets;
import hanoi.source.mend.SourceFix;
import hanoi.text.Spelling;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a program that does not compile fit for marking. It mends a few plain slips, and empties the methods that still have errors. */
public final class Salvage {
    private static final int MAX_SLIPS = 3;
    private static final int MAX_BROKEN = 8;
    private static final Pattern WORD = Pattern.compile("\\w++");

    private final Compilers compiler;
    private final List<SourceFix> slips = new ArrayList<>();
    private final Map<String, List<SourceProblem>> broken = new LinkedHashMap<>();
    private Compilation current;

    /** A change to one file that may mend its first error. */
    private record Guess(String text, SourceFix.Kind kind, String typed, String meant) {}

    private Salvage(Compilation failed, Compilers compiler) {
        current = failed;
        this.compiler = compiler;
    }

    /** Empty if it still does not compile. */
    public static Optional<Salvage> of(Compilation failed, Compilers compiler) {
        Salvage salvage = new Salvage(failed, compiler);
        while (!salvage.current.errors().isEmpty()) {
            SourceProblem first = salvage.current.errors().get(0);
            if (!salvage.current.sources().contains(first.line().file())
                    || !(salvage.mendSlip(first) || salvage.emptyMethodOf(first))) {
                return Optional.empty();
            }
        }
        return Optional.of(salvage);
    }

    /** They compile, and their lines have their old numbers. */
    public List<SourceFile> sources() {
        return current.sources();
    }

    public List<SourceFix> slips() {
        return slips;
    }

    /** The errors of each method that was emptied, by its name. */
    public Map<String, List<SourceProblem>> broken() {
        return broken;
    }

    /** The emptied methods that this method is, or may call. Any method may need a constructor. */
    public List<String> brokenBehind(String method) {
        Set<String> reached = new HashSet<>(Set.of(method));
        for (int known = 0; known < reached.size(); ) {
            known = reached.size();
            for (SourceFile source : sources()) {
                String code = Lexemes.blanked(source.text());
                for (MethodBodies.Body body : MethodBodies.in(source.text())) {
                    if (reached.contains(body.name())) {
                        WORD.matcher(code.substring(body.open(), body.close()))
                                .results()
                                .forEach(word -> reached.add(word.group()));
                    }
                }
            }
        }
        return broken.keySet().stream()
                .filter(name -> reached.contains(name) || Character.isUpperCase(name.charAt(0)))
                .toList();
    }

    private boolean mendSlip(SourceProblem error) {
        SourceFile file = error.line().file();
        for (Guess guess : slips.size() < MAX_SLIPS ? guessesFor(error) : List.<Guess>of()) {
            Compilation next = compileWith(file, guess.text());
            boolean isMended = next.errors().stream()
                    .noneMatch(left -> left.line().number() == error.line().number()
                            && left.line().file().name().equals(file.name()));
            if (isMended) {
                int line = new TextOffsets(file.text())
                        .lineAt(Arrays.mismatch(
                                file.text().toCharArray(), guess.text().toCharArray()));
                slips.add(new SourceFix(
                        guess.kind(),
                        guess.typed(),
                        guess.meant(),
                        List.of(line),
                        sources().size() > 1 ? file.name() : ""));
                current = next;
                return true;
            }
        }
        return false;
    }

    private static List<Guess> guessesFor(SourceProblem error) {
        String text = error.line().file().text();
        String code = Lexemes.blanked(text);
        int start = startOfLine(error);
        int lineEnd = code.indexOf('\n', start) < 0 ? code.length() : code.indexOf('\n', start);
        if (!error.meant().isEmpty()) {
            return WORD.matcher(code.substring(start, lineEnd))
                    .results()
                    .map(MatchResult::group)
                    .filter(word -> !word.equals(error.meant()) && Spelling.isNear(word, error.meant()))
                    .distinct()
                    .map(word -> new Guess(
                            text.substring(0, start)
                                    + text.substring(start, lineEnd).replaceAll("\\b" + word + "\\b", error.meant())
                                    + text.substring(lineEnd),
                            SourceFix.Kind.SIGN,
                            word,
                            error.meant()))
                    .toList();
        }
        Set<Guess> guesses = new LinkedHashSet<>();
        int lastSign = code.substring(0, lineEnd).stripTrailing().length();
        CommonError kind = error.common().orElse(CommonError.UNFINISHED);
        if (kind == CommonError.MISSING_SIGN || kind == CommonError.UNFINISHED) {
            for (int at : List.of(placeOf(error), lastSign)) {
                Stream.of(";", ")", "]").forEach(sign -> guesses.add(adding(sign, text, at)));
            }
        }
        // Without its semicolon, a return takes the next line for its value.
        int before = code.substring(0, start).stripTrailing().length();
        Stream.of(before, lastSign)
                .filter(at -> code.startsWith("return", at - "return".length()))
                .forEach(at -> guesses.add(adding(";", text, at)));
        // A missing brace is only noticed at the next method, or at the end of the file.
        if (code.chars().filter(sign -> sign == '{').count()
                > code.chars().filter(sign -> sign == '}').count()) {
            guesses.add(adding("}", text, lastSign == code.stripTrailing().length() ? lastSign : before));
        }
        return List.copyOf(guesses);
    }

    private static Guess adding(String sign, String text, int at) {
        return new Guess(new StringBuilder(text).insert(at, sign).toString(), SourceFix.Kind.MISSING_SIGN, "", sign);
    }

    private static int startOfLine(SourceProblem error) {
        return new TextOffsets(error.line().file().text())
                .of(new com.github.javaparser.Position(Math.max(1, error.line().number()), 1));
    }

    /** The offset just after the code that an error is about, or else the end of its line. */
    private static int placeOf(SourceProblem error) {
        String line = error.line().text();
        return startOfLine(error)
                + error.span().flatMap(span -> span.on(line)).map(Span::end).orElse(line.length());
    }

    private boolean emptyMethodOf(SourceProblem error) {
        SourceFile file = error.line().file();
        TextOffsets offsets = new TextOffsets(file.text());
        int place = placeOf(error) - 1;
        MethodBodies.Body body = MethodBodies.in(file.text()).stream()
                .filter(each -> offsets.lineAt(each.open()) <= error.line().number()
                        && error.line().number() <= offsets.lineAt(each.close()))
                .min(Comparator.comparing(each -> place < each.open() || place > each.close()))
                .orElse(null);
        if (body == null || broken.containsKey(body.name()) || broken.size() == MAX_BROKEN) {
            return false;
        }
        int firstLine = offsets.lineAt(body.open());
        int lastLine = offsets.lineAt(body.close());
        broken.put(
                body.name(),
                current.errors().stream()
                        .filter(each -> each.line().file().equals(file)
                                && firstLine <= each.line().number()
                                && each.line().number() <= lastLine)
                        .toList());
        slips.removeIf(slip -> firstLine <= slip.lines().get(0) && slip.lines().get(0) <= lastLine);
        String empty = " throw new Error(\"It does not compile.\"); " + "\n".repeat(lastLine - firstLine);
        current = compileWith(
                file,
                new StringBuilder(file.text())
                        .replace(body.open() + 1, body.close(), empty)
                        .toString());
        return true;
    }

    private Compilation compileWith(SourceFile file, String text) {
        List<SourceFile> changed = new ArrayList<>(sources());
        changed.set(changed.indexOf(file), new SourceFile(file.name(), text));
        return new ProgramCompiler(changed, compiler).compileCases(Map.of()).compiled();
    }
}
