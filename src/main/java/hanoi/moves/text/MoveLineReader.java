package hanoi.moves.text;

import static java.util.stream.Collectors.joining;

import hanoi.moves.MoveAssumption;
import hanoi.text.Assumption;
import hanoi.text.UserError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a text whose lines describe moves. It scores each guess at the pegs on the first lines, and uses the best. */
final class MoveLineReader {
    private static final int SAMPLE_LINES = 300;
    private static final int SAMPLE_LINE_LENGTH = 1500;
    private static final int MAX_CACHED = 1000;
    private static final int SAMPLE_LENGTH = 30_000;
    private static final Pattern NUMBER = Pattern.compile("\\d++");

    private record Guess(Tokenizer tokenizer, PegMarker marker, double score) {
        /** Such as WEST and EAST, whose letters are no pegs. */
        boolean hasWordsForPegs() {
            return IntStream.range(0, 3).allMatch(peg -> marker.name(peg).matches("\\p{Lu}{3,}"));
        }
    }

    private final MoveText text;
    private final UnaryOperator<String> withoutListing;

    /** {@code withoutListing} removes the part of a line that lists the pegs' contents. */
    MoveLineReader(MoveText text, UnaryOperator<String> withoutListing) {
        this.text = text;
        this.withoutListing = withoutListing;
    }

    /** The ordinary ways to read the text, the likeliest first; none if it has no moves. */
    List<Supplier<RawMoves>> readings() {
        Optional<Guess> best = bestGuess();
        if (best.isEmpty()) {
            return List.of();
        }
        Guess guess = best.get();
        TemplateIndex index = new TemplateIndex();
        TokenLine line = new TokenLine();
        // A list of a million moves has only some dozens of different lines.
        Map<String, TokenLine> known = new HashMap<>();
        TableRows table = forEachLine((number, content) -> {
            TokenLine marked = known.getOrDefault(content, line);
            if (marked.equals(line)) {
                guess.tokenizer.read(content, line);
                guess.marker.mark(line);
                if (number > SAMPLE_LINES && known.size() < MAX_CACHED && content.length() < SAMPLE_LINE_LENGTH) {
                    known.put(content, line.copy());
                }
            }
            index.add(marked, number);
            return true;
        });
        Optional<TemplateChoice> choice = TemplateChoice.of(index);
        return choice.isEmpty() ? List.of() : readings(index, choice.get(), guess.marker, table);
    }

    private List<Supplier<RawMoves>> readings(
            TemplateIndex index, TemplateChoice choice, PegMarker marker, TableRows table) {
        List<Set<LineTemplate>> sets = choice.readings();
        OptionalInt missed = NearMisses.first(index, sets.get(0), choice.main);
        List<String> names = List.of(marker.name(0), marker.name(1), marker.name(2));
        if (missed.isPresent()) {
            throw new UserError(text.origin.capitalLine(missed.getAsInt()) + ", " + text.quote(missed.getAsInt())
                    + ", looks like a move but does not name two of the pegs "
                    + names.stream().filter(name -> !name.isEmpty()).collect(joining(", ")) + ". Look at it yourself.");
        }
        ReadLines lines = new ReadLines(index, choice, names, table);
        List<Supplier<RawMoves>> readings = new ArrayList<>();
        for (Set<LineTemplate> moves : sets) {
            readings.add(() -> rawMoves(lines, moves, false));
            if (moves.stream()
                    .anyMatch(template -> SlotRoles.of(template, choice.main).guessedPegs())) {
                readings.add(() -> rawMoves(lines, moves, true));
            }
        }
        return readings;
    }

    /** What is known of the lines before their moves are read: their templates, the pegs' names and any table. */
    private record ReadLines(TemplateIndex index, TemplateChoice choice, List<String> names, TableRows table) {}

    private RawMoves rawMoves(ReadLines lines, Set<LineTemplate> moves, boolean spareInTheMiddle) {
        TemplateIndex index = lines.index();
        TemplateChoice choice = lines.choice();
        TableRows table = lines.table();
        Map<LineTemplate, SlotRoles> slots = new LinkedHashMap<>();
        for (LineTemplate template : moves) {
            SlotRoles usual = slotsOf(template, choice);
            slots.put(template, spareInTheMiddle ? usual.withSpareInTheMiddle() : usual);
        }
        RawMoves raw = new RawMoves(lines.names(), text.origin);
        for (int piece = 0; piece < index.size(); piece++) {
            SlotRoles slotRoles = slots.get(index.template(piece));
            if (slotRoles != null) {
                int label = slotRoles.disk() == SlotRoles.NO_DISK
                        ? RawMoves.UNNAMED
                        : Math.min(RawMoves.MAX_LABEL, index.number(piece, slotRoles.disk()));
                raw.add(index.peg(piece, slotRoles.from()), index.peg(piece, slotRoles.to()), label, index.line(piece));
            }
        }
        if (table.headerLine() > 0) {
            raw.assumptions.add(Assumption.of(text.origin.capitalLine(table.headerLine())
                    + " is taken as a table's header, which names the columns for the source and the target."));
        }
        firstLineWhere(slots, (template, roles) -> roles.isTargetFirst())
                .ifPresent(line -> noteOn(line, "name the target first, as their arrow or words show.", raw));
        String spare = "name three pegs. The " + (spareInTheMiddle ? "second" : "third") + " is taken as the spare.";
        firstLineWhere(slots, (template, roles) -> roles.guessedPegs()).ifPresent(line -> noteOn(line, spare, raw));
        firstLineWhere(slots, MoveLineReader::guessesDisk)
                .ifPresent(line -> raw.assumptions.add(Assumption.of("In " + text.origin.line(line)
                        + " and those like it, the number that is not a peg or a counter is taken as the disk.")));
        for (LineTemplate ignored : choice.leftOutOf(moves).stream().limit(5).toList()) {
            raw.assumptions.add(new MoveAssumption.IgnoredLines(
                    ignored.firstLine, text.quote(ignored.firstLine), ignored.count, text.origin));
        }
        return raw;
    }

    /** After a prompt, the disk is the number in the same place counted from the end. */
    private static SlotRoles slotsOf(LineTemplate template, TemplateChoice choice) {
        LineTemplate model = choice.withoutPrompt(template);
        SlotRoles slots = SlotRoles.of(model, choice.main);
        if (model.equals(template) || slots.disk() == SlotRoles.NO_DISK) {
            return slots;
        }
        int place = model.numbers.get(slots.disk()).position + template.words.size() - model.words.size();
        int disk = IntStream.range(0, template.numbers.size())
                .filter(i -> template.numbers.get(i).position == place)
                .findFirst()
                .orElse(SlotRoles.NO_DISK);
        return new SlotRoles(slots.from(), slots.to(), disk, slots.guessedPegs());
    }

    private static boolean guessesDisk(LineTemplate template, SlotRoles roles) {
        return roles.disk() != SlotRoles.NO_DISK && !template.numbers.get(roles.disk()).afterDiskWord;
    }

    private static Optional<Integer> firstLineWhere(
            Map<LineTemplate, SlotRoles> slots, BiPredicate<LineTemplate, SlotRoles> test) {
        return slots.entrySet().stream()
                .filter(entry -> test.test(entry.getKey(), entry.getValue()))
                .map(entry -> entry.getKey().firstLine)
                .findFirst();
    }

    private static void noteOn(int line, String reading, RawMoves raw) {
        raw.assumptions.add(Assumption.of(raw.origin.capitalLine(line) + " and those like it " + reading));
    }

    private Optional<Guess> bestGuess() {
        List<String> firstLines = new ArrayList<>();
        int[] length = {0};
        forEachLine((number, line) -> {
            if (line.chars().anyMatch(Character::isLetterOrDigit)) {
                firstLines.add(truncate(line));
                length[0] += Math.min(line.length(), SAMPLE_LINE_LENGTH);
            }
            return firstLines.size() < SAMPLE_LINES && length[0] < SAMPLE_LENGTH;
        });
        Optional<Guess> best = Optional.empty();
        for (Tokenizer.Split split : Tokenizer.Split.values()) {
            if (split == Tokenizer.Split.CAPITALS
                    && best.filter(Guess::hasWordsForPegs).isPresent()) {
                continue;
            }
            Tokenizer tokenizer = new Tokenizer(split);
            List<TokenLine> sample = new ArrayList<>();
            for (String line : firstLines) {
                sample.add(new TokenLine());
                tokenizer.read(line, sample.get(sample.size() - 1));
            }
            best = better(best, tokenizer, WordPegs.guesses(sample), sample, split);
            if (split == Tokenizer.Split.PLAIN && best.isPresent() && PegScorer.isCertain(best.get().score, sample)) {
                break;
            }
            List<PegMarker> numbers = new ArrayList<>(List.of(new NumberPegs(1, sample), new NumberPegs(0, sample)));
            numbers.addAll(NumberGroups.guesses(sample));
            best = better(best, tokenizer, numbers, sample, split);
        }
        return best;
    }

    private static Optional<Guess> better(
            Optional<Guess> soFar,
            Tokenizer tokenizer,
            List<? extends PegMarker> markers,
            List<TokenLine> sample,
            Tokenizer.Split split) {
        Optional<Guess> best = soFar;
        for (PegMarker marker : markers) {
            double score = PegScorer.of(marker, sample, split);
            if (score > best.map(Guess::score).orElse(0.0)) {
                best = Optional.of(new Guess(tokenizer, marker, score));
            }
        }
        return best;
    }

    /** The start of a long line, cut where its numbers fall into the same groups as in the whole line. */
    private static String truncate(String line) {
        if (line.length() <= SAMPLE_LINE_LENGTH) {
            return line;
        }
        String start = line.substring(0, SAMPLE_LINE_LENGTH);
        List<Integer> ends =
                NUMBER.matcher(start).results().map(MatchResult::start).toList();
        // Groups have 2, 3 or 4 numbers, and 12 is a multiple of each.
        long all = NUMBER.matcher(line).results().count();
        int kept = ends.size() - 1 - Math.floorMod(ends.size() - 1 - all, 12);
        return kept > 12 ? start.substring(0, ends.get(kept)) : start;
    }

    private TableRows forEachLine(MoveText.LineVisitor visitor) {
        TableRows table = new TableRows();
        text.forEachLine((number, line) ->
                CodeLines.is(line) || visitor.visit(number, withoutListing.apply(table.asSentence(number, line))));
        return table;
    }
}
