package hanoi.recorder.code;

import hanoi.recorder.source.Place;

/** A place in the source where a call is made or ends, and the line that runs after it. */
public record Site(Place place, int nextLine) {}
