package hanoi.export.gradebook;

import static java.util.stream.Collectors.joining;

import hanoi.export.web.Html;
import hanoi.grading.Mark;
import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.io.TextFile;
import hanoi.submission.Origin;
import hanoi.submission.OwnOutput;
import hanoi.submission.Platform;
import hanoi.submission.SubmittedFile;
import hanoi.text.Message;
import hanoi.text.UserError;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The teacher's own download from Canvas, Moodle, Blackboard or Brightspace. Only the scores of one column, and their comments, are ever changed. */
public final class Gradebook {
    private static final int MAX_MEGABYTES = 20;

    /** A spreadsheet or a person may have put a title above the headings. */
    private static final int MAX_ROWS_ABOVE_HEADINGS = 10;

    /** Matches the cell texts that mean "no grade yet". */
    private static final Pattern NO_GRADE = Pattern.compile("(?i)|-|(Needs (Grading|Marking)|In Progress)");

    /** Matches a decimal number. Exactly three digits after the point or comma do not match, since that may be a thousands separator. */
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+([.,])(\\d{1,2}|\\d{4,})");

    private static final String DOWNLOADS =
            "Use the CSV from Canvas's Grades > Export, the grading worksheet of the assignment in Moodle, Blackboard's Work Offline > Download, or Brightspace's Grades > Export.";

    private final String fileName;
    private final TextFile text;
    private final CellGrid grid;
    private final Layout layout;

    /** A filled gradebook, and the name to save it under. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record Filled(String fileName, byte[] bytes) {}

    private Gradebook(String fileName, TextFile text, CellGrid grid, Layout layout) {
        this.fileName = fileName;
        this.text = text;
        this.grid = grid;
        this.layout = layout;
    }

    /** Throws a {@link UserError} if it is no gradebook that we can fill in. {@code encoding} is for reading its names, and never changes its bytes. */
    public static Gradebook read(Path file, Charset encoding) throws IOException {
        SubmittedFile source = SubmittedFile.of(file, String.valueOf(file.getFileName()));
        if (source.hasExtension("xlsx") || source.hasExtension("ods")) {
            throw new UserError(
                    "This file is a workbook. Hanoi can fill in only a text table, such as a CSV file. " + DOWNLOADS);
        }
        TextFile text = source.read(MAX_MEGABYTES, encoding);
        byte[] bytes = Files.readAllBytes(file);
        for (char separator : List.of(',', ';', '\t')) {
            CellGrid grid = new CellGrid(bytes, text.charset(), separator);
            for (int row = 0; row < Math.min(grid.rowCount(), MAX_ROWS_ABOVE_HEADINGS); row++) {
                Optional<Layout> layout =
                        grid.row(row).size() > 1 ? Layout.of(HeadedTable.of(grid, row)) : Optional.empty();
                if (layout.isPresent()) {
                    Gradebook book = new Gradebook(source.fileName(), text, grid, layout.get());
                    book.checkRows();
                    return book;
                }
            }
        }
        if (text.lines()
                .limit(MAX_ROWS_ABOVE_HEADINGS)
                .anyMatch(line -> line.contains("Last downloaded from this course"))) {
            throw new UserError(
                    "This is the export of a whole Moodle course. Open the assignment, and choose Download grading worksheet."
                            + " If that is missing, turn on Offline grading worksheet in the assignment's feedback types.");
        }
        throw new UserError("It is not a gradebook that Hanoi knows. " + DOWNLOADS);
    }

    private void checkRows() {
        if (grid.hasOpenQuote()) {
            throw new UserError("A quotation mark in row " + grid.rowCount() + " is never closed.");
        }
        int width = layout.table().headings().size();
        for (HeadedTable.Row row : layout.table().rows()) {
            if (!row.cells(IntStream.range(width, row.cells().size())).isEmpty()) {
                throw new UserError(
                        "Row " + (row.number() + 1)
                                + " has more cells than there are headings, so a score could land in the wrong column. Download it again.");
            }
        }
        if (layout.people().isEmpty()) {
            throw new UserError("It has no students.");
        }
        if (layout.columns().isEmpty()) {
            throw new UserError(
                    "It has no column for an assignment. Make the assignment on the platform, and download the gradebook again. "
                            + DOWNLOADS);
        }
    }

    /** Whether it is not Unicode, so that names may be shown wrongly. They are still written as they were. */
    public boolean mayBeMisread() {
        return text.mayBeMisread();
    }

    /** The score columns that the teacher may choose from. */
    public List<ScoreColumn> columns() {
        return layout.columns();
    }

    /** The column of its only assignment. Empty if it has several, or none that the platform has marked as one. */
    public Optional<ScoreColumn> onlyColumn() {
        List<ScoreColumn> assignments = columns().stream()
                .filter(column -> column.kind() != ScoreColumn.Kind.UNKNOWN)
                .toList();
        return assignments.size() == 1 ? Optional.of(assignments.get(0)) : Optional.empty();
    }

    /** The column with exactly this heading, title or id, or else its only one. Throws a {@link UserError} if that is not one column that takes points. */
    public ScoreColumn column(Optional<String> wanted) {
        List<ScoreColumn> fitting = wanted.map(this::columnsNamed)
                .orElseGet(() -> onlyColumn().stream().toList());
        if (fitting.size() != 1) {
            String problem = wanted.isPresent() && fitting.isEmpty()
                    ? "It has no column \"" + wanted.get() + "\" for scores."
                    : "It is not clear which column is for the scores.";
            Message message = Message.of(problem + " Name one of these")
                    .flag("--column")
                    .then(": " + columns().stream().map(ScoreColumn::heading).collect(joining("; ")) + ".");
            if (text.mayBeMisread()) {
                message = message.then(" If these look wrong, name the file's encoding")
                        .flag("--encoding")
                        .then(".");
            }
            throw new UserError(message);
        }
        checkTakesPoints(fitting.get(0));
        return fitting.get(0);
    }

    private List<ScoreColumn> columnsNamed(String typed) {
        String name = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
        Predicate<String> isName = part -> !part.isEmpty()
                && Normalizer.normalize(part, Normalizer.Form.NFC).equalsIgnoreCase(name);
        List<ScoreColumn> byHeading = columns().stream()
                .filter(column -> column.kind() != ScoreColumn.Kind.UNKNOWN && isName.test(column.heading()))
                .toList();
        if (!byHeading.isEmpty()) {
            return byHeading;
        }
        List<ScoreColumn> named = columns().stream()
                .filter(column -> isName.test(column.title()) || isName.test(column.id()))
                .toList();
        // Brightspace can export one assignment twice: as points, and as a letter.
        List<ScoreColumn> notScales = named.stream()
                .filter(column -> column.kind() != ScoreColumn.Kind.SCALE)
                .toList();
        return layout.platform() == Platform.BRIGHTSPACE && !notScales.isEmpty() ? notScales : named;
    }

    private void checkTakesPoints(ScoreColumn column) {
        if (column.kind() == ScoreColumn.Kind.SCALE) {
            String advice = switch (layout.platform()) {
                case MOODLE -> "Set the assignment's grade type to Point, and download its grading worksheet again.";
                case BLACKBOARD ->
                    "Set the column's primary display to Score, and download it again with Work Offline.";
                default -> "Export the grades again, with Points grade ticked, for a numeric grade item.";
            };
            throw new UserError("The column \"" + column.heading()
                    + "\" takes a scale, not points, so Hanoi cannot fill it in. " + advice);
        }
    }

    /** What filling in this column would change. Throws a {@link UserError} if it takes no points. */
    public GradeChanges changesIn(ScoreColumn column, List<MarkedWork> work) {
        checkTakesPoints(column);
        Roster roster = new Roster(layout, text.mayBeMisread(), work);
        char decimalSign = decimalSignFor(column);
        List<GradeChange> changes = new ArrayList<>();
        for (Layout.Person person : layout.people()) {
            changes.add(changeFor(person, roster, column, decimalSign));
        }
        BigDecimal ourPoints = work.get(0).report().mark().outOf();
        return new GradeChanges(column, ourPoints, changes, roster.unmatched());
    }

    private GradeChange changeFor(Layout.Person person, Roster roster, ScoreColumn column, char decimalSign) {
        Optional<Report> report = roster.workOf(person).map(MarkedWork::report);
        String old = person.row().cell(column.index());
        GradeChange.Cell cell = new GradeChange.Cell(person.row().number(), person.shownName(), old);
        Mark mark = report.map(Report::mark).orElse(null);
        if (mark == null || mark.score().isEmpty()) {
            return new GradeChange(
                    cell, mark == null ? GradeChange.Kind.NO_SUBMISSION : GradeChange.Kind.NO_SCORE, "", "", List.of());
        }
        BigDecimal score =
                Mark.scaled(mark.score().get(), mark.outOf(), column.outOf().orElse(mark.outOf()));
        GradeChange.Kind kind = GradeChange.Kind.HAS_A_GRADE;
        if (NO_GRADE.matcher(old).matches()) {
            kind = GradeChange.Kind.EMPTY;
        } else if (ScoreColumn.numberIn(old)
                .filter(number -> number.compareTo(score) == 0)
                .isPresent()) {
            kind = GradeChange.Kind.SAME;
        }
        boolean hasRoomForComment = layout.commentColumn() >= 0
                && person.row().cell(layout.commentColumn()).isEmpty();
        List<String> warnings = new ArrayList<>();
        if (report.get().needsALook() && !mark.isTeachers()) {
            warnings.add("still to check");
        }
        Origin origin = roster.workOf(person).orElseThrow().submission().origin();
        if (roster.isUnderAnotherName(person, origin)) {
            warnings.add("handed in as " + origin.student().name() + ", which may be a group");
        }
        if (layout.commentColumn() >= 0 && !hasRoomForComment && !mark.comment().isEmpty()) {
            warnings.add("the comment that is there stays, so yours is left out");
        }
        return new GradeChange(
                cell,
                kind,
                Mark.textOf(score).replace('.', decimalSign),
                hasRoomForComment ? commentOn(report.get()) : "",
                warnings);
    }

    /**
     * The decimal separator to write. It is copied from the file's numbers, trying the wanted column first. If the file
     * has no decimals, semicolons between cells imply a decimal comma.
     */
    private char decimalSignFor(ScoreColumn wanted) {
        for (ScoreColumn column : Stream.concat(
                        Stream.of(wanted), columns().stream().filter(each -> each.kind() == ScoreColumn.Kind.POINTS))
                .toList()) {
            Optional<Matcher> decimal = Stream.concat(
                            Stream.of(column.maximum()),
                            layout.people().stream().map(person -> person.row().cell(column.index())))
                    .map(DECIMAL::matcher)
                    .filter(Matcher::matches)
                    .findFirst();
            if (decimal.isPresent()) {
                return decimal.get().group(1).charAt(0);
            }
        }
        return grid.separator() == ';' ? ',' : '.';
    }

    /** Both platforms show a comment as HTML. So a letter that the file's encoding may lack can be written by its number. */
    private String commentOn(Report report) {
        String comment = (report.mark().comment() + " " + (report.isJudged() ? report.summary() : "")).strip();
        String html = Html.escaped(comment).replaceAll("\\R", " ").replaceFirst("^(?=[-=+@])", " ");
        if (text.charset().name().startsWith("UTF-")) {
            return html;
        }
        return html.codePoints()
                .mapToObj(letter -> letter < 128 ? Character.toString(letter) : "&#" + letter + ";")
                .collect(joining());
    }

    /** The teacher's file with these changes, and every other byte as it was. {@code replace} says which grades that are there may be replaced. */
    public Filled filledIn(GradeChanges changes, Predicate<GradeChange> replace) {
        List<CellGrid.Edit> edits = new ArrayList<>();
        for (GradeChange change : changes.all()) {
            boolean isWritten = change.isWritten(replace);
            if (isWritten) {
                edits.add(
                        new CellGrid.Edit(change.cell().row(), changes.column().index(), change.score()));
            }
            if ((isWritten || change.kind() == GradeChange.Kind.SAME)
                    && !change.comment().isEmpty()) {
                edits.add(new CellGrid.Edit(change.cell().row(), layout.commentColumn(), change.comment()));
            }
        }
        return new Filled(nameWhenFilled(), grid.with(edits));
    }

    /** Platforms take a file that ends in .csv to have commas. */
    public String nameWhenFilled() {
        String name = "gradebook." + FilenameUtils.getExtension(fileName).toLowerCase(Locale.ROOT);
        if (grid.separator() != '\t') {
            return "gradebook.csv";
        }
        if (OwnOutput.GRADEBOOK_NAME.matcher(name).matches() && !name.endsWith(".csv")) {
            return name;
        }
        return layout.platform() == Platform.BLACKBOARD ? "gradebook.xls" : "gradebook.tsv";
    }
}
