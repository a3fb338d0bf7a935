package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.text.UserError;
import java.io.IOException;

/** A command whose options have been read. Bad input throws a {@link UserError}. */
interface Subcommand {
    /** Does the work, and returns the exit code. */
    int run(Console console) throws IOException;
}
