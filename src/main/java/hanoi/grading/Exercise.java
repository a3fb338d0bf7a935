package hanoi.grading;

import hanoi.subject.ProgramRunner;
import hanoi.subject.Subject;
import java.io.IOException;

/** A task that students are set. It says how good a piece of work is, and gives the hints. */
public interface Exercise {
    /** Grades the one run that has been opened. */
    Report assess(Subject.Submitted subject);

    /** Grades a program for marking, and runs it as often as that takes. */
    Report mark(ProgramRunner program) throws IOException;
}
