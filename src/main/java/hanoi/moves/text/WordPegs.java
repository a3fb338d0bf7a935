package hanoi.moves.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The guess that two or three particular words are the pegs. */
record WordPegs(List<Word> names) implements PegMarker {
    private static final int MAX_CANDIDATES = 7;
    private static final int MAX_WORDS_COMPARED = 40;
    private static final Set<String> ROMANCE_FROM = Set.of("de", "del", "desde", "da", "dal", "dalla", "do", "du");

    /** Every pair and trio of the words that behave most like pegs. */
    static List<WordPegs> guesses(List<TokenLine> sample) {
        List<Word> words = evidence(sample).entrySet().stream()
                .sorted(Map.Entry.<Word, Double>comparingByValue().reversed())
                .limit(MAX_CANDIDATES)
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(WordPegs::place).thenComparing(word -> word.key))
                .toList();
        List<WordPegs> guesses = new ArrayList<>();
        for (int chosen = 0; chosen < 1 << words.size(); chosen++) {
            int bits = chosen;
            if (Integer.bitCount(bits) == 2 || Integer.bitCount(bits) == 3) {
                guesses.add(new WordPegs(IntStream.range(0, words.size())
                        .filter(i -> (bits >> i & 1) == 1)
                        .mapToObj(words::get)
                        .toList()));
            }
        }
        guesses.removeIf(guess -> !guess.isOfOneKind());
        guesses.sort(Comparator.comparing(guess -> guess.names.size()));
        return guesses;
    }

    /** A word is likely a peg if it stands where other lines have another word, or beside an arrow or a "from". */
    private static Map<Word, Double> evidence(List<TokenLine> sample) {
        Map<Word, Double> evidence = new LinkedHashMap<>();
        Map<List<Word>, Set<Word>> fillers = new LinkedHashMap<>();
        Set<List<Word>> seen = new HashSet<>();
        for (TokenLine line : sample) {
            List<Word> words = line.masked(0, line.size());
            for (int i = 0; i < words.size(); i++) {
                Word word = words.get(i);
                if (word.isText() && (!word.isMoveWord() || word.is(WordMeaning.PEG_NAMES) || word.isLetter())) {
                    boolean led = i > 0
                            && (words.get(i - 1).isDirection()
                                    || words.get(i - 1).is(WordMeaning.PEG));
                    boolean followed = i + 1 < words.size() && words.get(i + 1).isDirection();
                    double score = 0.1 + (led ? 1 : 0) + (followed ? 0.5 : 0) + (isUsualName(word) ? 1 : 0);
                    evidence.merge(word, score, Double::sum);
                }
            }
            if (words.size() <= MAX_WORDS_COMPARED && seen.add(words)) {
                for (int i = 0; i < words.size(); i++) {
                    List<Word> blanked = new ArrayList<>(words);
                    blanked.set(i, Word.PEG);
                    fillers.computeIfAbsent(blanked, key -> new LinkedHashSet<>())
                            .add(words.get(i));
                }
            }
        }
        double weight = Math.max(2, sample.size() / 4.0);
        fillers.values().stream()
                .filter(alternatives -> alternatives.size() > 1 && alternatives.size() <= 4)
                .flatMap(Set::stream)
                .filter(Word::isText)
                .forEach(word -> evidence.merge(word, weight, Double::sum));
        return evidence;
    }

    /** Pegs are all letters or all words. "I" is a Roman numeral beside "II", and otherwise the English word. */
    private boolean isOfOneKind() {
        Set<String> keys = names.stream().map(word -> word.key).collect(Collectors.toSet());
        long letters = names.stream().filter(Word::isLetter).count();
        if (keys.contains("i")) {
            return Set.of("i", "ii", "iii").containsAll(keys) || (keys.size() == 3 && letters == 3);
        }
        return letters == 0 || letters == names.size();
    }

    static boolean isUsualName(Word word) {
        return word.isLetter() || word.is(WordMeaning.PEG_NAMES);
    }

    private static int place(Word word) {
        return word.isLetter() ? -1 : WordMeaning.PEG_NAMES.words().indexOf(word.key);
    }

    @Override
    public void mark(TokenLine line) {
        boolean hasA = false;
        for (int i = 0; i < line.size(); i++) {
            int peg = names.indexOf(line.word(i));
            if (peg >= 0) {
                line.mark(i, peg);
                hasA |= isA(line, i);
            }
        }
        if (hasA) {
            unmarkTheWordA(line);
        }
        for (int i = 0; i < line.size(); i++) {
            if (line.peg(i) != TokenLine.NO_PEG) {
                line.word(i).seenAsPeg(line.has(i, TokenLine.CAPITAL));
            }
        }
    }

    /** "a" is an article in English and means "to" in Spanish, on the very lines that have a peg A. */
    private static void unmarkTheWordA(TokenLine line) {
        int[] pegs = line.pegPositions();
        int capitals = 0;
        for (int place : pegs) {
            capitals += line.has(place, TokenLine.CAPITAL) ? 1 : 0;
        }
        if (pegs.length < 3) {
            return;
        }
        boolean isRomanceLanguage = IntStream.range(0, pegs[0]).anyMatch(i -> ROMANCE_FROM.contains(line.word(i).key));
        for (int i = 0; i < pegs.length; i++) {
            int at = pegs[i];
            boolean pointedAt = (at > 0 && line.word(at - 1).isDirection())
                    || (at + 1 < line.size() && line.word(at + 1).isDirection());
            boolean small = !line.has(at, TokenLine.CAPITAL);
            boolean article = !pointedAt
                    && line.is(at + 1, WordMeaning.DISK)
                    && !line.has(at + 1, TokenLine.AFTER_COMMA | TokenLine.IN_BRACKETS);
            boolean amongCapitals = small && !pointedAt && capitals >= 2 && capitals % 2 == 0;
            boolean between =
                    isRomanceLanguage && pegs.length % 3 == 0 && i % 3 == 1 && (small || capitals == pegs.length);
            if (isA(line, at) && ((article && pegs.length == 3) || amongCapitals || between)) {
                line.mark(at, TokenLine.NO_PEG);
            }
        }
    }

    private static boolean isA(TokenLine line, int index) {
        return line.word(index).key.equals("a");
    }

    @Override
    public String name(int peg) {
        return peg < names.size() ? names.get(peg).spelling() : "";
    }
}
