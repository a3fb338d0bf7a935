package hanoi.questions;

import hanoi.text.UserError;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Names one version of a worksheet, such as {@code 3K3F9-QZ2M7-A01XC}. The 3 is the scheme of questions. The rest, in Crockford's base 32,
 * is 32 bits of kinds, 23 of the variant, and 15 that check those against the sheet's own text.
 */
public record VersionCode(Set<QuestionKind> kinds, int variant) {
    public static final int VARIANTS = 1 << 23;
    public static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int BODY_LENGTH = 11;
    private static final int CHECK_LENGTH = 3;

    /** If a later change to the program or to Hanoi would ask anything else, the check no longer fits. */
    public String format(Scheme scheme, List<Listing> listings, List<Question> questions) {
        long body = kinds.stream().mapToLong(kind -> 1L << kind.bit).sum() * VARIANTS + variant;
        StringBuilder text = new StringBuilder().append(body);
        listings.forEach(listing -> listing.lines().values().forEach(line -> text.append(line.strip())));
        questions.forEach(question -> text.append(question.text()));
        CRC32 check = new CRC32();
        check.update(text.toString().getBytes(StandardCharsets.UTF_8));
        return new StringBuilder(scheme.digit + digitsOf(body, BODY_LENGTH) + digitsOf(check.getValue(), CHECK_LENGTH))
                .insert(10, '-')
                .insert(5, '-')
                .toString();
    }

    /** Reads the kinds and the variant of a code of scheme 2 or 3. Only the sheet that they make can show whether the code is right. */
    public static VersionCode parse(String typed) {
        long body = normalized(typed)
                .chars()
                .skip(1)
                .limit(BODY_LENGTH)
                .mapToLong(DIGITS::indexOf)
                .reduce(0, (bits, digit) -> (bits << 5) | digit);
        Set<QuestionKind> kinds = Stream.of(QuestionKind.values())
                .filter(kind -> ((body / VARIANTS) & (1L << kind.bit)) != 0)
                .collect(Collectors.toSet());
        return new VersionCode(kinds, (int) (body % VARIANTS));
    }

    /** Reads a code of any scheme as people copy it: in any case, and with O for 0 or I for 1. */
    public static String normalized(String typed) {
        String code = typed.toUpperCase(Locale.ROOT)
                .replaceAll("[\\s-]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        if (!code.matches("1[%1$s]{9}|[23][%1$s]{14}".formatted(DIGITS))) {
            throw new UserError(
                    "\"" + typed
                            + "\" is not a version code. One looks like 3K3F9-QZ2M7-A01XC or 1K3F9-QZ2M7, and is on every page of a sheet.");
        }
        return code;
    }

    public static UserError doesNotFit(String typed) {
        return new UserError(
                "The version code " + typed + " is mistyped, or was made from another subject, input or pegs.");
    }

    private static String digitsOf(long bits, int length) {
        StringBuilder digits = new StringBuilder();
        for (int i = length - 1; i >= 0; i--) {
            digits.append(DIGITS.charAt((int) (bits >> (5 * i)) & 31));
        }
        return digits.toString();
    }
}
