package hanoi.questions.scheme1;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.questions.QuestionKind;
import hanoi.questions.VersionCode;
import hanoi.text.UserError;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/**
 * A version code of scheme 1, such as {@code 1K3F9-QZ2M7}. The rest, in
 * Crockford's base 32, is 12 bits of kinds, 23 of the variant, and 10 that check those against the subject.
 */
record Scheme1Code(Set<QuestionKind> kinds, int variant) {
    static final int VARIANTS = 1 << 23;

    private static final int LENGTH = 9;

    String format(String subject) {
        long body = (long) kinds.stream().mapToInt(kind -> 1 << kind.bit).sum() * VARIANTS + variant;
        CRC32 check = new CRC32();
        check.update((body + " " + subject).getBytes(UTF_8));
        long bits = (body << 10) | (check.getValue() & 0x3ff);
        StringBuilder code = new StringBuilder("1");
        IntStream.range(0, LENGTH)
                .forEach(i -> code.append(VersionCode.DIGITS.charAt((int) (bits >> (5 * (LENGTH - 1 - i))) & 31)));
        return code.insert(5, '-').toString();
    }

    static boolean fits(String typed, String subject) {
        try {
            parse(typed, subject);
            return true;
        } catch (UserError doesNotFit) {
            return false;
        }
    }

    static Scheme1Code parse(String typed, String subject) {
        String code = VersionCode.normalized(typed);

        long body = code.chars()
                        .skip(1)
                        .mapToLong(VersionCode.DIGITS::indexOf)
                        .reduce(0, (bits, digit) -> (bits << 5) | digit)
                >> 10;
        Scheme1Code parse = new Scheme1Code(
                Arrays.stream(QuestionKind.values())
                        .filter(kind -> ((body / VARIANTS) & (1L << kind.bit)) != 0)
                        .collect(Collectors.toSet()),
                (int) (body % VARIANTS));
        if (!parse.format(subject).replace("-", "").equals(code)) {
            throw VersionCode.doesNotFit(typed);
        }
        return parse;
    }
}
