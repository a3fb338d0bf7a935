package hanoi.draw;

/** How large everything is drawn, as a percentage. */
public record Zoom(int percent) {
    public static final int LEAST = 75;
    public static final int MOST = 300;
    public static final Zoom NORMAL = new Zoom(100);

    public Zoom {
        percent = Math.max(LEAST, Math.min(MOST, percent));
    }

    public float factor() {
        return percent / 100f;
    }
}
