package hanoi.questions;

import hanoi.puzzle.Run;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;

/** The schemes that {@link hanoi.questions.worksheet.Scheme2Sheets} makes. They share their questions. */
public enum Scheme {
    /** Strings and chars have no quotation marks, and typed input counts as a step. Scheme 1 writes runs in the same way. */
    TWO("2"),
    /** Values are as the window shows them, listings have no gaps, and all versions are equally hard. */
    THREE("3");

    public final String digit;

    Scheme(String digit) {
        this.digit = digit;
    }

    /** A released code must give its old wording again. */
    public String words(String ofSchemeTwo, String now) {
        return this == TWO ? ofSchemeTwo : now;
    }

    public Run runOf(Subject subject) {
        return this == TWO && subject instanceof ProgramSubject program ? program.runForOldSheets() : subject.run();
    }
}
