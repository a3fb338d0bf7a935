package hanoi.moves.text;

import static java.util.Objects.requireNonNull;

import hanoi.io.Resources;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;

/** What a word can mean to the reader. The words themselves are in words.properties. */
enum WordMeaning {
    FROM,
    TO,
    FROM_AFTER,
    TO_AFTER,
    VIA,
    DISK,
    DISKS,
    NUMBER,
    PEG,
    STEP,
    DEBUG,
    TASK,
    PEG_NAMES;

    static final Set<WordMeaning> DIRECTIONS = EnumSet.of(FROM, TO, FROM_AFTER, TO_AFTER);
    static final Set<WordMeaning> MOVE_PARTS = EnumSet.of(DISK, PEG, STEP, NUMBER);

    private static final Map<WordMeaning, List<String>> WORDS = load();
    private static final Map<String, Set<WordMeaning>> MEANINGS = new HashMap<>();

    static {
        WORDS.forEach((meaning, words) ->
                words.forEach(word -> MEANINGS.computeIfAbsent(word, key -> EnumSet.noneOf(WordMeaning.class))
                        .add(meaning)));
    }

    /** The meanings of a word that is in lower case. */
    static Set<WordMeaning> of(String word) {
        return MEANINGS.getOrDefault(word, Set.of());
    }

    List<String> words() {
        return requireNonNull(WORDS.get(this));
    }

    private static Map<WordMeaning, List<String>> load() {
        Properties file = Resources.properties(WordMeaning.class, "words.properties");
        return Arrays.stream(values())
                .collect(Collectors.toMap(
                        meaning -> meaning,
                        meaning -> List.of(file.getProperty(meaning.name().toLowerCase(Locale.ROOT))
                                .split("\\s+", -1))));
    }
}
