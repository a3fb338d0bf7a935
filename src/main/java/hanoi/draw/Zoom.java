package hanoi.draw;

import java.util.List;

/** How large everything is drawn, as a percentage. */
public record Zoom(int percent) {
    public static final int LEAST = 75;
    public static final int MOST = 300;
    public static final Zoom NORMAL = new Zoom(100);

    private static final List<Integer> STOPS = List.of(LEAST, 90, 100, 110, 125, 150, 175, 200, 250, MOST);

    public Zoom {
        percent = Math.max(LEAST, Math.min(MOST, percent));
    }

    public float factor() {
        return percent / 100f;
    }

    public Zoom larger() {
        return new Zoom(
                STOPS.stream().filter(stop -> stop > percent).findFirst().orElse(MOST));
    }

    public Zoom smaller() {
        return new Zoom(STOPS.stream().filter(stop -> stop < percent).reduce(LEAST, Math::max));
    }
}
