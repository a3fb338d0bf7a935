package finance;

public final class Interest {
    private Interest() {}

    public static double balance(final double amount, final int rate, final int term) {
        return switch (term) {
            case 0 -> 0;
            default -> {
                var opening = amount + balance(amount, rate, term - 1);
                yield opening + opening * rate / 100;
            }
        };
    }
}
