package hanoi.moves.text;

import hanoi.moves.MoveAssumption;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.text.Assumption;
import hanoi.text.Message;
import hanoi.text.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides what a text does not say about its pegs: the name of an unused peg, the start, and the target. */
final class PegResolver {
    private static final List<List<String>> USUAL_NAMES = List.of(
            List.of("A", "B", "C"),
            List.of("a", "b", "c"),
            List.of("X", "Y", "Z"),
            List.of("left", "middle", "right"),
            List.of("Left", "Middle", "Right"));

    final PegNames names;
    final Peg start;
    final Optional<Peg> target;
    final List<Assumption> assumptions = new ArrayList<>();
    private final List<Peg> places;

    PegResolver(RawMoves raw, PuzzleConstraints constraints) {
        List<String> named = raw.names.stream().map(PegResolver::shortened).toList();
        // A stray letter, such as the n of 2^n - 1, is no peg unless some move uses it.
        List<String> used = IntStream.range(0, 3)
                .filter(peg ->
                        IntStream.range(0, raw.size()).anyMatch(move -> raw.from(move) == peg || raw.to(move) == peg))
                .mapToObj(named::get)
                .toList();
        boolean strayThird = used.size() == 2
                && USUAL_NAMES.stream().anyMatch(usual -> usual.containsAll(used) && !usual.containsAll(named));
        List<String> known = named.contains("") ? named.subList(0, 2) : used;
        List<String> all = named.contains("") || strayThird ? withThirdName(raw.origin, known, constraints) : named;
        names = UserError.ifRejected(() -> new PegNames(all.get(0), all.get(1), all.get(2)));
        places = named.stream()
                .map(name -> Peg.at(Math.max(0, all.indexOf(name))))
                .toList();
        start = constraints.from().map(name -> find("--from", name)).orElse(at(raw.from(0)));
        target = constraints.to().map(name -> find("--to", name));
        if (constraints.from().isEmpty()) {
            assumptions.add(new MoveAssumption.StartPeg(names.of(start), false));
        }
        if (target.equals(Optional.of(start))) {
            throw new UserError(Message.of("The first move starts on " + names.of(start)
                            + ", which is given as the target. Give the start peg too")
                    .flag("--from")
                    .then("."));
        }
    }

    /** The place on the board of the text's peg 0, 1 or 2. */
    Peg at(int peg) {
        return places.get(peg);
    }

    private List<String> withThirdName(TextOrigin origin, List<String> two, PuzzleConstraints constraints) {
        String third = Stream.concat(constraints.from().stream(), constraints.to().stream())
                .filter(name -> two.stream().noneMatch(name::equalsIgnoreCase))
                .findFirst()
                .orElse("the third peg");
        List<String> all = USUAL_NAMES.stream()
                .filter(usual -> usual.containsAll(two))
                .findFirst()
                .orElse(List.of(two.get(0), third, two.get(1)));
        all.stream()
                .filter(name -> !two.contains(name))
                .forEach(name -> assumptions.add(Assumption.of(
                        origin.subject() + " names only two pegs. The other is called " + name + " here.")));
        return all;
    }

    private Peg find(String option, String name) {
        String wanted = name.strip().replaceAll("(?i)^(peg|tower|rod) ", "");
        for (Peg peg : Peg.values()) {
            if (names.of(peg).equalsIgnoreCase(wanted)) {
                return peg;
            }
        }
        // A, B and C also work as positions, because the lists of one class name their pegs in many ways.
        int place = "ABC".indexOf(wanted.toUpperCase(Locale.ROOT));
        boolean ordered = Stream.of(names.left(), names.right())
                        .allMatch(pegName -> pegName.matches("\\d")
                                || WordMeaning.of(pegName.toLowerCase(Locale.ROOT))
                                        .contains(WordMeaning.PEG_NAMES))
                || (names.left() + names.middle() + names.right()).equalsIgnoreCase("XYZ");
        if (wanted.length() == 1 && place >= 0 && ordered) {
            assumptions.add(Assumption.of(
                    option + " " + name + " is taken to mean this list's peg " + names.of(Peg.at(place)) + "."));
            return Peg.at(place);
        }
        throw new UserError("%s names the peg \"%s\", but this list's pegs are %s, %s and %s."
                .formatted(option, name, names.left(), names.middle(), names.right()));
    }

    private static String shortened(String name) {
        return name.length() > PegNames.LONGEST
                ? name.substring(0, PegNames.LONGEST - 9) + "…" + Integer.toHexString(name.hashCode())
                : name;
    }
}
