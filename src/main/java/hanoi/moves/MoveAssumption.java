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

    /** The text shows what the pegs hold, and names no moves. */
    record Listings(String sentence) implements MoveAssumption {}

    /** The program prints more than the moves that are judged, such as a second tower. */
    record PartOfOutput(String sentence) implements MoveAssumption {}
}
