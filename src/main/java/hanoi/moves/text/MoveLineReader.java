package hanoi.moves.text;

import static java.util.stream.Collectors.joining;

import hanoi.text.UserError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a text whose lines tell of moves. Guesses at its pegs compete on the first lines, and the best reads it all. */
final class MoveLineReader {
    private static final int SAMPLE_LINES = 300;
    private static final int SAMPLE_LINE_LENGTH = 1500;
    private static final int MAX_CACHED = 1000;
    private static final int SAMPLE_LENGTH = 30_000;
    private static final Pattern NUMBER = Pattern.compile("\\d++");

    private record Guess(Tokenizer tokenizer, PegMarker marker, double score) {}

    private final MoveText text;
    private final UnaryOperator<String> withoutListing;

    /** {@code withoutListing} takes out of a line what it says about the pegs' contents. */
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
        return TemplateChoice.of(index)
                .map(choice -> readings(index, choice, guess.marker, table))
                .orElse(List.of());
    }

    private List<Supplier<RawMoves>> readings(
            TemplateIndex index, TemplateChoice choice, PegMarker marker, TableRows table) {
        List<Set<LineTemplate>> sets = choice.readings();
        NearMisses.first(index, sets.get(0), choice.main).ifPresent(missed -> {
            throw new UserError(
                    "Line %d, %s, looks like a move but does not name two of the pegs %s. Look at it yourself."
                            .formatted(
                                    missed,
                                    text.quote(missed),
                                    IntStream.range(0, 3)
                                            .mapToObj(marker::name)
                                            .filter(name -> !name.isEmpty())
                                            .collect(joining(", "))));
        });
        List<Supplier<RawMoves>> readings = new ArrayList<>();
        for (Set<LineTemplate> moves : sets) {
            readings.add(() -> rawMoves(index, choice, moves, marker, table, false));
            if (moves.stream()
                    .anyMatch(template -> SlotRoles.of(template, choice.main).guessedPegs())) {
                readings.add(() -> rawMoves(index, choice, moves, marker, table, true));
            }
        }
        return readings;
    }

    private RawMoves rawMoves(
            TemplateIndex index,
            TemplateChoice choice,
            Set<LineTemplate> moves,
            PegMarker marker,
            TableRows table,
            boolean spareInTheMiddle) {
        Map<LineTemplate, SlotRoles> slots = new LinkedHashMap<>();
        for (LineTemplate template : moves) {
            SlotRoles usual = slotsOf(template, choice);
            slots.put(template, spareInTheMiddle ? usual.withSpareInTheMiddle() : usual);
        }
        RawMoves raw = new RawMoves(IntStream.range(0, 3).mapToObj(marker::name).toList());
        for (int piece = 0; piece < index.size(); piece++) {
            SlotRoles its = slots.get(index.template(piece));
            if (its != null) {
                int label = its.disk() == SlotRoles.NO_DISK
                        ? RawMoves.UNNAMED
                        : Math.min(RawMoves.MAX_LABEL, index.number(piece, its.disk()));
                raw.add(index.peg(piece, its.from()), index.peg(piece, its.to()), label, index.line(piece));
            }
        }
        table.assumption().ifPresent(raw.assumptions::add);
        addSlotAssumptions(slots, spareInTheMiddle, raw.assumptions);
        choice.leftOutOf(moves).stream()
                .limit(5)
                .forEach(template -> raw.assumptions.add("Line %d, %s,%s names pegs but is not taken for a move."
                        .formatted(
                                template.firstLine,
                                text.quote(template.firstLine),
                                template.count > 1 ? " like " + (template.count - 1) + " more," : "")));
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

    private void addSlotAssumptions(
            Map<LineTemplate, SlotRoles> slots, boolean spareInTheMiddle, List<String> assumptions) {
        Function<BiPredicate<LineTemplate, SlotRoles>, Optional<Integer>> firstLine = test -> slots.entrySet().stream()
                .filter(entry -> test.test(entry.getKey(), entry.getValue()))
                .map(entry -> entry.getKey().firstLine)
                .findFirst();
        firstLine
                .apply((template, its) -> its.isTargetFirst())
                .ifPresent(line -> assumptions.add(
                        "Line " + line + " and those like it name the target first, as their arrow or words show."));
        firstLine
                .apply((template, its) -> its.guessedPegs())
                .ifPresent(line -> assumptions.add("Line " + line + " and those like it name three pegs. The "
                        + (spareInTheMiddle ? "second" : "third") + " is taken as the spare."));
        firstLine
                .apply((template, its) ->
                        its.disk() != SlotRoles.NO_DISK && !template.numbers.get(its.disk()).afterDiskWord)
                .ifPresent(line -> assumptions.add("In line " + line
                        + " and those like it, the number that is no peg and no counter is taken as the disk."));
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
        for (Tokenizer.Split cut : Tokenizer.Split.values()) {
            Tokenizer tokenizer = new Tokenizer(cut);
            List<TokenLine> sample = new ArrayList<>();
            for (String line : firstLines) {
                sample.add(new TokenLine());
                tokenizer.read(line, sample.get(sample.size() - 1));
            }
            best = better(best, tokenizer, WordPegs.guesses(sample), sample, cut);
            if (cut == Tokenizer.Split.PLAIN
                    && best.filter(guess -> PegScorer.isCertain(guess.score, sample))
                            .isPresent()) {
                break;
            }
            List<PegMarker> numbers = new ArrayList<>(List.of(new NumberPegs(1, sample), new NumberPegs(0, sample)));
            numbers.addAll(NumberGroups.guesses(sample));
            best = better(best, tokenizer, numbers, sample, cut);
        }
        return best;
    }

    private static Optional<Guess> better(
            Optional<Guess> soFar,
            Tokenizer tokenizer,
            List<? extends PegMarker> markers,
            List<TokenLine> sample,
            Tokenizer.Split cut) {
        Optional<Guess> best = soFar;
        for (PegMarker marker : markers) {
            double score = PegScorer.of(marker, sample, cut);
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
        String truncate = line.substring(0, SAMPLE_LINE_LENGTH);
        List<Integer> ends =
                NUMBER.matcher(truncate).results().map(MatchResult::start).toList();
        // Groups have 2, 3 or 4 numbers, and 12 is a multiple of each.
        long all = NUMBER.matcher(line).results().count();
        int kept = ends.size() - 1 - Math.floorMod(ends.size() - 1 - all, 12);
        return kept > 12 ? truncate.substring(0, ends.get(kept)) : truncate;
    }

    private TableRows forEachLine(MoveText.LineVisitor visitor) {
        TableRows table = new TableRows();
        text.forEachLine((number, line) ->
                CodeLines.is(line) || visitor.visit(number, withoutListing.apply(table.asSentence(number, line))));
        return table;
    }
}
