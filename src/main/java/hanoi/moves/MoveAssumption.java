package hanoi.moves;

import hanoi.text.Assumption;

/** What was assumed in reading a text of moves. */
public sealed interface MoveAssumption extends Assumption {
    enum Evidence {
        LINE,
        FIRST_LISTING,
        FIRST_CALL,
        INPUT,
        DATA
    }

    /** The text or the program states the number of disks. {@code line} goes with {@link Evidence#LINE}. */
    record DiskCount(int disks, Evidence evidence, TextOrigin origin, int line) implements MoveAssumption {
        @Override
        public String sentence() {
            String source = switch (evidence) {
                case LINE -> origin.line(line);
                case FIRST_LISTING -> "the first listing of the pegs";
                case FIRST_CALL -> "the call that starts it";
                case INPUT -> "the input";
                case DATA -> "the program's own data";
            };
            return "The number of disks, " + disks + ", is taken from " + source + ".";
        }
    }

    record DisksFromMoves(int disks, TextOrigin origin) implements MoveAssumption {
        @Override
        public String sentence() {
            return origin.subject() + " does not state the number of disks, so " + disks + " is taken from its moves.";
        }
    }

    record StartPeg(String peg, boolean fromFirstCall) implements MoveAssumption {
        @Override
        public String sentence() {
            return "The tower is taken to start on " + peg
                    + (fromFirstCall ? ", as the first call says." : ", where the first move starts.");
        }
    }

    record IgnoredLines(int first, String quote, int count, TextOrigin origin) implements MoveAssumption {
        @Override
        public String sentence() {
            return origin.capitalLine(first) + ", " + quote + "," + (count > 1 ? " like " + (count - 1) + " more," : "")
                    + " names pegs but is not read as a move.";
        }
    }

    enum LineReading {
        TABLE_HEADER,
        TARGET_FIRST,
        SPARE_SECOND,
        SPARE_THIRD,
        NUMBER_IS_DISK
    }

    /** How a line, and those with the same wording, are read. */
    record LineFormat(LineReading reading, int line, TextOrigin origin) implements MoveAssumption {
        @Override
        public String sentence() {
            String these = origin.capitalLine(line) + " and those like it name ";
            return switch (reading) {
                case TABLE_HEADER ->
                    origin.capitalLine(line)
                            + " is taken as a table's header, which names the columns for the source and the target.";
                case TARGET_FIRST -> these + "the target first, as their arrow or words show.";
                case SPARE_SECOND -> these + "three pegs. The second is taken as the spare.";
                case SPARE_THIRD -> these + "three pegs. The third is taken as the spare.";
                case NUMBER_IS_DISK ->
                    "In " + origin.line(line)
                            + " and those like it, the number that is not a peg or a counter is taken as the disk.";
            };
        }
    }

    /** The text shows what the pegs hold, and names no moves. */
    record Listings(boolean hasPegNames, TextOrigin origin) implements MoveAssumption {
        @Override
        public String sentence() {
            return origin.subject()
                    + " lists what the pegs hold, so each move is taken to be the change from one listing to the next."
                    + (hasPegNames ? "" : " The pegs have no names, and are called A, B and C.")
                    + " A listing that changes nothing is not a move.";
        }
    }

    /** A program without recursion prints several lists. */
    record OneList(int lists) implements MoveAssumption {
        @Override
        public String sentence() {
            return "The program prints " + lists
                    + " lists of moves in a row, and each is checked. This is the longest right one.";
        }
    }

    /** Main calls the solver several times, and only the moves of one of these calls are read. */
    record OneTower(int call, int towers) implements MoveAssumption {
        @Override
        public String sentence() {
            return towers == 1
                    ? "Lines that main prints are not read as moves, since the recursion alone prints a whole solution."
                    : "The program solves " + towers + " towers in a row, and each is checked. This is the one of call "
                            + call + ".";
        }
    }
}
