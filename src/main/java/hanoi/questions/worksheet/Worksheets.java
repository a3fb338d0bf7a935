package hanoi.questions.worksheet;

import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import hanoi.questions.RandomChoice;
import hanoi.questions.Scheme;
import hanoi.questions.Sheet;
import hanoi.questions.VersionCode;
import hanoi.questions.scheme1.Scheme1Sheets;
import hanoi.source.SourceProblem;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.text.UserError;
import hanoi.text.Words;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the versions of a worksheet on one subject. Its first use is slow, since a program is run with each of its calls. */
public final class Worksheets {
    public static final int MAX_COPIES = 200;

    /** Each version is one more page of the key to mark from. */
    public static final int USUAL_VERSIONS = 12;

    /** After this many tries in a row, assume that there are no more new versions. */
    private static final int MAX_MISSES = 200;

    private static final int TRIES_FOR_A_KIND = 12;

    private final Subject subject;
    private final Map<Scheme, Scheme2Sheets> sheets = new EnumMap<>(Scheme.class);

    private Worksheets(Subject subject) {
        this.subject = subject;
    }

    public static Worksheets of(Subject subject) {
        return new Worksheets(subject instanceof ProgramSubject program ? program.withListedInput() : subject);
    }

    /** The kinds of question that fit the subject, each by itself. */
    public Set<QuestionKind> availableKinds() {
        return Stream.of(QuestionKind.values()).filter(this::fits).collect(Collectors.toCollection(TreeSet::new));
    }

    public boolean fits(QuestionKind kind) {
        return sample(Set.of(kind)).isPresent();
    }

    /** As many of these kinds as can share a sheet that passes the test. The earlier ones are preferred, and the first needs no test. */
    public Set<QuestionKind> together(List<QuestionKind> wanted, Predicate<Sheet> test) {
        Set<QuestionKind> kinds = new LinkedHashSet<>();
        for (QuestionKind kind : wanted.stream().distinct().toList()) {
            kinds.add(kind);
            // Beside other questions, these are about another method, and so fit any subject.
            boolean mayFit = (kinds.size() > 1
                            && QuestionMaker.HIDE_THE_METHOD.contains(kind)
                            && subject.run().trace().calls().signum() > 0)
                    || fits(kind);
            if (!mayFit
                    || sample(kinds)
                            .filter(sheet -> kinds.size() == 1 || test.test(sheet))
                            .isEmpty()) {
                kinds.remove(kind);
            }
        }
        if (kinds.isEmpty()) {
            Set<QuestionKind> available = availableKinds();
            throw new UserError(
                    available.isEmpty()
                            ? "This run has nothing to ask about: it makes no recursive call and no move."
                            : "None of those questions fits this subject. These do: "
                                    + available.stream().map(Words::of).collect(Collectors.joining(", ")) + ".");
        }
        return kinds;
    }

    /** A sheet that starts with the subject's own run. */
    private Optional<Sheet> sample(Set<QuestionKind> kinds) {
        return IntStream.range(0, TRIES_FOR_A_KIND)
                .boxed()
                .flatMap(i -> sheet(kinds, i * Scheme2Sheets.STARTS).stream())
                .findFirst();
    }

    /**
     * Up to {@code copies} different versions that pass the test. The first starts with the subject's own run, and each later one with the
     * next. The kinds must fit {@link #together}.
     */
    public List<Sheet> versions(Set<QuestionKind> kinds, int copies, String seed, Predicate<Sheet> test) {
        Random random = RandomChoice.seeded(seed.strip().hashCode());
        Map<List<Object>, Sheet> found = new LinkedHashMap<>();
        int start = 0;
        for (int misses = 0; found.size() < copies && misses < MAX_MISSES; ) {
            int variant = random.nextInt(VersionCode.VARIANTS / Scheme2Sheets.STARTS) * Scheme2Sheets.STARTS
                    + start % Scheme2Sheets.STARTS;
            Sheet sheet = sheet(kinds, variant)
                    .filter(each -> !found.containsKey(whatIsAsked(each)))
                    .filter(test)
                    .orElse(null);
            misses = sheet == null ? misses + 1 : 0;
            if (sheet != null) {
                found.put(whatIsAsked(sheet), sheet);
            }
            if (misses % TRIES_FOR_A_KIND == 0) {
                start++;
            }
        }
        return found.isEmpty() ? List.of(sample(kinds).orElseThrow()) : List.copyOf(found.values());
    }

    /** The same choices in another order are the same question. */
    private static List<Object> whatIsAsked(Sheet sheet) {
        return sheet.questions().stream()
                .<Object>map(question -> question.answer() instanceof Question.Choices ? question.text() : question)
                .toList();
    }

    /** The version that was printed with this code. */
    public Sheet withCode(String typed) {
        String code = VersionCode.normalized(typed);
        if (!code.startsWith(Scheme.THREE.digit) && subject instanceof ProgramSubject program) {
            Optional<Submission> older = Example.of(program.sources()).flatMap(Example::onOldSheets);
            if (older.isPresent()) {
                return of(Subject.open(older.get(), program.options())).withCode(typed);
            }
        }
        if (code.startsWith("1")) {
            return new Scheme1Sheets(subject).withCode(typed);
        }
        return sheet(code.startsWith(Scheme.TWO.digit) ? Scheme.TWO : Scheme.THREE, VersionCode.parse(typed))
                .filter(sheet -> sheet.code().replace("-", "").equals(code))
                .orElseThrow(() -> VersionCode.doesNotFit(typed));
    }

    private Optional<Sheet> sheet(Set<QuestionKind> kinds, int variant) {
        if (subject instanceof ProgramSubject program && program.randomOrClock().isPresent()) {
            SourceProblem use = program.randomOrClock().get();
            throw new UserError(
                    "This program uses " + use.text() + " at " + use.line().describe(program.sources())
                            + ", so each run can be different. No answer key would be right. Use fixed values, or a Random with a seed, such as new Random(1).");
        }
        return sheet(Scheme.THREE, new VersionCode(kinds, variant));
    }

    private synchronized Optional<Sheet> sheet(Scheme scheme, VersionCode code) {
        return sheets.computeIfAbsent(scheme, key -> new Scheme2Sheets(subject, key))
                .sheet(code);
    }
}
