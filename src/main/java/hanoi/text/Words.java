package hanoi.text;

import java.util.Locale;

/** An enum constant's name as a user types or reads it. */
public final class Words {
    private Words() {}

    /** {@code next-call} for {@code NEXT_CALL}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** {@code Stack} for {@code STACK}. */
    public static String title(Enum<?> constant) {
        return constant.name().charAt(0) + of(constant).substring(1);
    }
}
