package hanoi.questions;

import hanoi.puzzle.Run;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;

/** The schemes that {@link hanoi.questions.worksheet.Scheme2Sheets} makes. They ask the same kinds of question, and differ in how a run is written. */
public enum Scheme {
    /** Strings and chars have no quotation marks, and typed input counts as a step. Scheme 1 writes runs in the same way. */
    TWO("2"),
    /** Values are as the window shows them. */
    THREE("3");

    public final String digit;

    Scheme(String digit) {
        this.digit = digit;
    }

    public Run runOf(Subject subject) {
        return this == TWO && subject instanceof ProgramSubject program ? program.runForOldSheets() : subject.run();
    }
}
