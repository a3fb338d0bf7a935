package hanoi.export.paper;

import hanoi.export.picture.Picture;
import hanoi.questions.Question;
import hanoi.questions.Sheet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** A part of a {@link Document}. */
public sealed interface Block {
    /** The top of a practical file. An empty name is printed as a line to fill in. */
    record TitleAndName(String title, String name) implements Block {
        String nameLine() {
            return "Name: " + (name.isBlank() ? "_".repeat(40) : name) + "        Date: " + "_".repeat(16);
        }
    }

    /** The top of one version of a worksheet, or of its key: its title, its code and marks, and its introduction. */
    record SheetHeading(String title, Sheet sheet, boolean isKey) implements Block {}

    /** A source that a worksheet's questions are about. */
    record NamedListing(String name, Map<Integer, String> lines) implements Block {}

    /** What each later page repeats above a question that needs it. A word processor makes its own pages, so it gets none. */
    record Reminder(List<NamedListing> listings) implements Block {}

    /** A question with room for its answer, or with its answer if it is in a key. */
    record NumberedQuestion(int number, Question question, boolean isKey) implements Block {}

    /** A minor heading is under another one. */
    record Heading(String text, boolean isMinor) implements Block {}

    /** An empty one is printed as lines to fill in. */
    record Paragraph(String text) implements Block {}

    record Steps(List<Step> steps) implements Block {}

    /** The first step inside step 2 has the number {@code 2.1}. */
    record Step(String number, String text) {
        public int depth() {
            return (int) number.chars().filter(letter -> letter == '.').count();
        }
    }

    record Listing(SortedMap<Integer, String> lines) implements Block {}

    /** Lines in a monospaced font, such as a console's. */
    record Console(List<String> lines) implements Block {}

    /** A cell that is asked for is left to fill in. */
    record Grid(Question.Grid grid) implements Block {}

    /** What a program has drawn. */
    record Drawn(Picture picture) implements Block {}

    /** A word processor gets the outline, since that is text which it can edit. */
    record Tree(Picture picture, List<String> outline) implements Block {}
}
