package hanoi.draw;

import java.util.List;

/** How large everything is drawn, as a percentage. */
public record Zoom(int percent) {
    public static final int MIN = 75;
    public static final int MAX = 300;
    public static final Zoom NORMAL = new Zoom(100);

    private static final List<Integer> STOPS = List.of(MIN, 90, 100, 110, 125, 150, 175, 200, 250, MAX);

    public Zoom {
        percent = Math.max(MIN, Math.min(MAX, percent));
    }

    public float factor() {
        return percent / 100f;
    }

    public Zoom larger() {
        return new Zoom(
                STOPS.stream().filter(stop -> stop > percent).findFirst().orElse(MAX));
    }

    public Zoom smaller() {
        return new Zoom(STOPS.stream().filter(stop -> stop < percent).reduce(MIN, Math::max));
    }
}
