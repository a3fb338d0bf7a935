package hanoi.moves.text;

import hanoi.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which slots of a {@link LineTemplate} are the source, the target and the disk.
 *
 * @param disk an index into the template's numbers, or {@link #NO_DISK}
 * @param guessedPegs whether the template names three pegs and nothing says which is the spare
 */
record SlotRoles(int from, int to, int disk, boolean guessedPegs) {
    static final int NO_DISK = -1;

    /** The ordinary reading. {@code main} is the list's most common template, and rare templates follow it. */
    static SlotRoles of(LineTemplate template, LineTemplate main) {
        List<Optional<WordMeaning>> roles = IntStream.range(0, template.pegs())
                .mapToObj(slot -> roleOf(template, slot))
                .toList();
        int spare = template.pegs() == 2 ? 2 : roles.indexOf(Optional.of(WordMeaning.VIA));
        boolean guessed = false;
        if (spare < 0) {
            int from = roles.indexOf(Optional.of(WordMeaning.FROM));
            int to = roles.indexOf(Optional.of(WordMeaning.TO));
            guessed = to < 0 || to == from;
            if (guessed) {
                spare = 2;
            } else if (from >= 0) {
                spare = 3 - from - to;
            } else {
                spare = to == 0 ? 2 : 3 - to;
            }
        }
        int one = spare == 0 ? 1 : 0;
        int other = spare == 2 ? 1 : 2;
        List<Word> between = template.words.subList(template.pegPositions.get(one), template.pegPositions.get(other));
        // Needs evidence: a solver with its two calls swapped prints a list that is perfect when read backwards.
        boolean targetFirst = between.contains(Word.LEFT)
                || (!between.contains(Word.RIGHT)
                        && roles.get(other).equals(Optional.of(WordMeaning.FROM))
                        && !roles.get(one).equals(Optional.of(WordMeaning.FROM)));
        return new SlotRoles(targetFirst ? other : one, targetFirst ? one : other, diskOf(template, main), guessed);
    }

    boolean isTargetFirst() {
        return from > to;
    }

    /** The other ordinary reading of three pegs: source, spare, target. */
    SlotRoles withSpareInTheMiddle() {
        if (!guessedPegs) {
            return this;
        }
        return from == 0 ? new SlotRoles(0, 2, disk, true) : new SlotRoles(2, 0, disk, true);
    }

    /** Whether a number follows a word for disk, as in "disk 2" and "ring no. 2". */
    static boolean isNamedDisk(TokenLine line, int place) {
        int at = place - 1;
        while (at > place - 3 && line.is(at, WordMeaning.NUMBER)) {
            at--;
        }
        // In "the top disk 1 -> 3" the number is a peg.
        boolean leadsAnArrow = place + 2 < line.size()
                && line.word(place + 1).isArrow()
                && line.word(place + 2) == Word.NUMBER
                && !(place + 3 < line.size() && (line.word(place + 3).isArrow() || line.is(place + 3, WordMeaning.TO)));
        return line.is(at, WordMeaning.DISK) && !leadsAnArrow;
    }

    private static Optional<WordMeaning> roleOf(LineTemplate template, int slot) {
        int place = template.pegPositions.get(slot);
        int next = slot + 1 < template.pegs() ? template.pegPositions.get(slot + 1) : template.words.size();
        for (Word word : template.words.subList(place + 1, Math.min(next, place + 4))) {
            if (word.is(WordMeaning.FROM_AFTER)) {
                return Optional.of(WordMeaning.FROM);
            }
            if (word.is(WordMeaning.TO_AFTER)) {
                return Optional.of(WordMeaning.TO);
            }
        }
        // The nearest word counts, except that "de" also means "of", as in "vers la tour de C".
        int start = slot == 0 ? Math.max(0, place - 4) : template.pegPositions.get(slot - 1) + 1;
        List<Word> before = template.words.subList(start, place);
        List<WordMeaning> meanings = before.stream()
                .flatMap(word -> Stream.of(WordMeaning.VIA, WordMeaning.FROM, WordMeaning.TO)
                        .filter(word::is)
                        .limit(1))
                .toList();
        if (meanings.isEmpty()) {
            return Optional.empty();
        }
        boolean ofSomething =
                !before.isEmpty() && before.get(before.size() - 1).key.matches("d[eaou]l?");
        return Optional.of(ofSomething ? meanings.get(0) : meanings.get(meanings.size() - 1));
    }

    private static int diskOf(LineTemplate template, LineTemplate main) {
        List<LineTemplate.NumberSlot> numbers = template.numbers;
        IntPredicate named = i -> numbers.get(i).afterDiskWord;
        IntPredicate possible = i -> numbers.get(i).max <= Puzzle.MOST_DISKS && !isCounter(numbers.get(i), template);
        IntPredicate beforeItsWord = i -> numbers.get(i).beforeDiskWord;
        // A number that never varies is a disk only if a word says so, or if the list's other moves name theirs.
        IntPredicate varies = i ->
                numbers.get(i).min < numbers.get(i).max || (!template.equals(main) && diskOf(main, main) != NO_DISK);
        for (IntPredicate test : List.of(named, possible.and(beforeItsWord), possible.and(varies))) {
            OptionalInt found = IntStream.range(0, numbers.size()).filter(test).findFirst();
            if (found.isPresent()) {
                return found.getAsInt();
            }
        }
        return NO_DISK;
    }

    private static boolean isCounter(LineTemplate.NumberSlot slot, LineTemplate template) {
        if (template.count < 3) {
            return slot.isNumbering || (slot.equalsMoveNumber == template.count && !slot.beforeDiskWord);
        }
        // Disks go up and down about equally often. Lines that are numbered by hand may slip once or twice.
        int changes = template.count - 1;
        return Math.max(slot.rises, slot.falls) > 0.75 * changes || (slot.isNumbering && slot.rises > 2 * slot.falls);
    }
}
