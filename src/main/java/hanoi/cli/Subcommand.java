package hanoi.cli;

import java.io.IOException;

/** A command whose options have been read. It refuses bad input with an {@link IllegalArgumentException}. */
interface Subcommand {
    /** Does the work, and returns the exit code. */
    int run() throws IOException;
}
