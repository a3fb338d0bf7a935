package hanoi.playback;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.table.Now;
import hanoi.trace.Detail;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import java.math.BigInteger;

/** Where each jump lands when the user steps by lines. Past the last recorded line, the steps go on. */
record LineJumps(Snapshot here) {
    Position target(Jump jump) {
        boolean isPastTheLines = here.position().compareTo(detail().end()) > 0;
        if (isPastTheLines && jump != Jump.START && jump != Jump.END) {
            Position byCalls = jump.byCalls(here);
            return jump == Jump.BACK && byCalls.compareTo(detail().end()) < 0 ? detail().end() : byCalls;
        }
        return switch (jump) {
            case START -> positionOf(ONE);
            case BACK -> rowBefore();
            case FORWARD -> after(ONE);
            case OVER -> over();
            case OUT -> out();
            case END -> Now.endOf(here.trace());
            case PREVIOUS_MOVE, NEXT_MOVE ->
                jump.byCalls(here).equals(Position.of(ZERO)) ? positionOf(ONE) : jump.byCalls(here);
        };
    }

    /** The position that is this many rows further on. */
    Position after(BigInteger rows) {
        BigInteger wanted = row().add(rows);
        if (wanted.compareTo(detail().rows()) <= 0) {
            return positionOf(wanted);
        }
        BigInteger step = here.position().step().max(detail().end().step()).add(wanted.subtract(detail().rows()));
        return step.compareTo(here.trace().steps()) > 0 ? Now.endOf(here.trace()) : Position.of(step);
    }

    /** If the next row starts a method, runs that method to its end. */
    private Position over() {
        if (row().equals(detail().rows())) {
            return after(ONE);
        }
        Moment next = detail().row(row().add(ONE));
        return next.kind() == Moment.Kind.START && next.running().depth() > 0
                ? afterLastRowOf(next.running())
                : next.position();
    }

    private Position out() {
        LiveMethod running = here.moment().map(Moment::running).orElse(null);
        return running == null || running.depth() == 0 ? here.position() : afterLastRowOf(running);
    }

    private Position afterLastRowOf(LiveMethod method) {
        return after(method.lastRow().subtract(row()).max(ZERO).add(ONE));
    }

    private boolean isOnARow() {
        return row().signum() > 0 && positionOf(row()).equals(here.position());
    }

    private BigInteger row() {
        return detail().rowsUpTo(here.position());
    }

    private Position positionOf(BigInteger row) {
        return detail().row(row).position();
    }

    private Detail detail() {
        return here.trace().detail().orElseThrow();
    }

    private Position rowBefore() {
        if (isOnARow()) {
            return positionOf(row().subtract(ONE).max(ONE));
        }
        return row().signum() == 0 ? here.position() : positionOf(row());
    }
}
