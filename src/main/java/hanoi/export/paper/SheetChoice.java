package hanoi.export.paper;

import hanoi.draw.TextMeasurer;
import hanoi.questions.QuestionKind;
import hanoi.questions.Sheet;
import hanoi.questions.worksheet.Worksheets;
import hanoi.text.Numbers;
import hanoi.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The versions to print, and what the teacher should know about them.
 *
 */
public record SheetChoice(List<Sheet> copies, List<String> warnings) {
    /** How many copies to print, and the most versions that may be among them. */
    public record Order(int copies, int versions, String seed) {
        int different() {
            return Math.min(copies, versions);
        }
    }

    private static final int USUAL_PAGES = 2;

    /** The kinds of question on the default sheet, which takes as many as fit. */
    private static final List<QuestionKind> MOST_USEFUL_FIRST = List.of(
            QuestionKind.OWN,
            QuestionKind.WRONG_LINE,
            QuestionKind.ARRAY,
            QuestionKind.BASE_CASE,
            QuestionKind.DRY_RUN,
            QuestionKind.WORKING,
            QuestionKind.ONE_LEVEL,
            QuestionKind.LARGER,
            QuestionKind.CHOICE,
            QuestionKind.TREE,
            QuestionKind.OUTPUT,
            QuestionKind.PEGS,
            QuestionKind.STACK,
            QuestionKind.WRITE,
            QuestionKind.PURPOSE,
            QuestionKind.BY_LINE,
            QuestionKind.COUNTS,
            QuestionKind.NEXT_CALL,
            QuestionKind.RESUME,
            QuestionKind.RETURNS);

    /** The most useful questions that fit on two pages. */
    public static Set<QuestionKind> usualKinds(Worksheets worksheets, Booklet.Style style, TextMeasurer measurer) {
        return worksheets.together(MOST_USEFUL_FIRST, sheet -> fits(sheet, style, measurer));
    }

    /**
     * Makes versions of the {@link #usualKinds} that fit on two pages. A single kind means that the listing leaves no
     * room, so then a sheet may be of any length.
     */
    public static SheetChoice onTwoPages(
            Worksheets worksheets, Set<QuestionKind> kinds, Order order, Predicate<Sheet> fits) {
        return of(
                worksheets.versions(
                        kinds, order.different(), order.seed(), sheet -> kinds.size() == 1 || fits.test(sheet)),
                order,
                new ArrayList<>());
    }

    /** Whether a sheet takes no more than two pages in this style. */
    public static Predicate<Sheet> fitsTwoPages(Booklet.Style style, TextMeasurer measurer) {
        return sheet -> fits(sheet, style, measurer);
    }

    private static boolean fits(Sheet sheet, Booklet.Style style, TextMeasurer measurer) {
        return new Booklet(style, List.of(sheet), false)
                        .document()
                        .pages(measurer)
                        .size()
                <= USUAL_PAGES;
    }

    /** These kinds, on as many pages as they need. */
    public static SheetChoice ofKinds(Worksheets worksheets, List<QuestionKind> wanted, Order order) {
        Set<QuestionKind> kinds = worksheets.together(wanted, sheet -> true);
        Set<QuestionKind> available = wanted.stream()
                .filter(kind -> kinds.contains(kind) || worksheets.fits(kind))
                .collect(Collectors.toSet());
        List<String> warnings = new ArrayList<>();
        warnIfAny(
                "These questions do not fit this subject, and are left out: ",
                wanted.stream().filter(kind -> !available.contains(kind)),
                warnings);
        warnIfAny(
                "These questions are left out, since they would trace the same call as another, or give away its answer (more //CALL lines would help): ",
                wanted.stream().filter(kind -> available.contains(kind) && !kinds.contains(kind)),
                warnings);
        return of(worksheets.versions(kinds, order.different(), order.seed(), sheet -> true), order, warnings);
    }

    private static void warnIfAny(String lead, Stream<QuestionKind> kinds, List<String> warnings) {
        String words = kinds.distinct().sorted().map(Words::of).collect(Collectors.joining(", "));
        if (!words.isEmpty()) {
            warnings.add(lead + words + ".");
        }
    }

    /** If there are too few different versions, they repeat. */
    private static SheetChoice of(List<Sheet> different, Order order, List<String> warnings) {
        int copies = order.copies();
        if (different.size() < order.different()) {
            warnings.add(
                    "Only " + Numbers.plural(different.size(), "different version")
                            + (different.size() == 1 ? " exists" : " exist")
                            + " of these questions that are equally hard, so the " + copies
                            + " copies repeat. More kinds of question give more, and so do //CALL and //RANGE lines in a program.");
        }
        return new SheetChoice(
                IntStream.range(0, copies)
                        .mapToObj(copy -> different.get(copy % different.size()))
                        .toList(),
                warnings);
    }
}
