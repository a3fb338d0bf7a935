package hanoi.grading.hanoi;

import static java.util.stream.Collectors.joining;

import hanoi.moves.text.MoveWords;
import hanoi.recorder.Recording;
import hanoi.source.SourceLine;
import hanoi.subject.ProgramSubject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a program has printed before it waits for input. Its words decide only which answers are tried first.
 *
 * @param text all that it has printed since the last answer
 * @param line where it reads
 * @param readsANumber whether anything else would make it crash
 */
record ProgramPrompt(String text, Optional<SourceLine> line, boolean readsANumber) {
    private static final int MAX_PIECES = 30;
    private static final int MAX_OPTIONS = 8;

    /** As in "1. Solve", "[q] Quit", "(y/n)" and "press 2". */
    private static final Pattern OPTION = Pattern.compile(
            "(?im)(?:^|[\\s(\\[])(\\w)\\s?(?:[.):\\]]|--?>?|=>?)\\s*\\p{L}|(?:press|type|enter|choose|or|,) ['\"\\[(]?(\\w)['\"\\])]? (?:to|for|if)\\b|\\b(\\w{1,4})(?= ?/ ?\\w{1,4}\\b)|/ ?(\\w{1,4})\\b|['\"](\\w{1,8})['\"]");

    private static final Pattern COUNT_WORDS = Pattern.compile("(?i)how many|number|height|size|\\bn\\b");
    private static final Pattern PAUSE_WORDS =
            Pattern.compile("(?i)(press|hit|tap)\\W+(\\w+\\W+){0,2}(enter|return|key)");

    static ProgramPrompt of(ProgramSubject waiting) {
        Recording recording = waiting.recorded().orElseThrow().recording();
        int first = recording.pieces();
        while (first > 0 && recording.pieces() - first < MAX_PIECES && !recording.isTyped(first - 1)) {
            first--;
        }
        String text = IntStream.range(first, recording.pieces())
                .mapToObj(recording::piece)
                .collect(joining("\n"))
                .strip();
        return new ProgramPrompt(
                text,
                waiting.outcome().line(),
                recording.ending().message().matches("next(Int|Long|Short|Byte|Double)"));
    }

    /** Whether it is the same question again, perhaps after a complaint. */
    boolean repeats(ProgramPrompt earlier) {
        return !text.isEmpty() && line.equals(earlier.line) && lastLine().endsWith(earlier.lastLine());
    }

    private String lastLine() {
        return text.substring(text.lastIndexOf('\n') + 1);
    }

    /** Whether its last line asks for the number of disks, or there is no line to say otherwise. */
    boolean asksForTheCount() {
        String last = lastLine();
        MoveWords words = new MoveWords(last);
        boolean isMenu = options().size() > 1 && !words.speaksOfDisks();
        return text.isEmpty()
                || (!isMenu
                        && !last.matches("(?i).*\\by(es)? ?/ ?no?\\b.*")
                        && !PAUSE_WORDS.matcher(last).find()
                        && (words.speaksOfDisks()
                                || (COUNT_WORDS.matcher(last).find()
                                        && !last.matches("(?i).*\\b(roll|student|your)\\b.*"))));
    }

    /** The answers that may lead on to the solver, the likeliest first. */
    List<String> answersAfter(InputScript earlier) {
        List<String> answers = new ArrayList<>();
        if (asksForTheCount() && !earlier.hasCount()) {
            answers.add(InputScript.COUNT);
        }
        if (PAUSE_WORDS.matcher(text).find()) {
            answers.add("");
        }
        Predicate<String> isNew = answer -> !earlier.answers().contains(answer);
        options().stream().sorted(Comparator.comparing(isNew.negate()::test)).forEach(answers::add);
        if (!readsANumber) {
            boolean asksForAPerson = text.matches("(?is).*\\bname\\b.*") && !new MoveWords(lastLine()).speaksOfPegs();
            answers.add(
                    asksForAPerson
                            ? "Student"
                            : Stream.of("A", "B", "C").filter(isNew).findFirst().orElse("y"));
        }
        if (!earlier.hasCount()) {
            answers.add(InputScript.COUNT);
        }
        Stream.of("1", "2", "3", "0").filter(isNew).limit(3).forEach(answers::add);
        answers.addAll(readsANumber ? List.of(InputScript.COUNT) : List.of("y", "", InputScript.COUNT));
        return answers.stream().distinct().toList();
    }

    /** The answers that may end a program which asks whether to go on. */
    List<String> answersToEnd() {
        List<String> options = new ArrayList<>(options());
        Collections.reverse(options);
        Stream<String> usual = readsANumber ? Stream.of("0", "-1") : Stream.of("n", "no", "", "q", "0");
        return Stream.concat(options.stream().limit(2), usual).distinct().toList();
    }

    private List<String> options() {
        return OPTION.matcher(text)
                .results()
                .map(found -> IntStream.rangeClosed(1, found.groupCount())
                        .mapToObj(found::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow())
                .distinct()
                .limit(MAX_OPTIONS)
                .toList();
    }
}
