public class Exercise2 {
    public static double power(double a, int b) {
        return switch (b) {
            case -1 -> 1 / a;
            case 0 -> 1.0;
            case 1 -> a;
            default -> power(a, b / 2) * power(a, b - b / 2);
        };
    }
}
