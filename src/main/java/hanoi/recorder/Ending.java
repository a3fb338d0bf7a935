package hanoi.recorder;

import hanoi.recorder.probe.Stop;
import hanoi.recorder.source.Place;
import java.util.Optional;

/**
 * How a run ended.
 *
 * @param detail the exception and its message, or empty
 * @param place where the program was, if that is known
 */
public record Ending(Stop stop, String detail, Optional<Place> place) {}
