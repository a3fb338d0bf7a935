package hanoi.moves.text;

import hanoi.text.UserError;
import hanoi.util.IntList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every piece of a text that names two or three pegs, with its {@link LineTemplate}. Lines with many pegs are cut into pieces. */
final class TemplateIndex {
    static final int MAX_PIECES = 1 << 22;
    private static final int MAX_TEMPLATES = 20_000;
    private static final int MAX_WORDS = 120;

    final Map<List<Word>, LineTemplate> templates = new LinkedHashMap<>();
    /** The first line whose pegs cannot be divided into whole moves, or 0. */
    int unevenLine;

    private final List<LineTemplate> byId = new ArrayList<>();
    private final IntList templateAndPegs = new IntList();
    private final IntList numbers = new IntList();
    private final IntList lines = new IntList();

    /** Adds a line whose pegs are already marked. */
    void add(TokenLine line, int lineNumber) {
        if (line.template != null) {
            count(line.template, line, 0, lineNumber);
            return;
        }
        int[] pegs = line.pegPositions();
        if (pegs.length <= 3) {
            LineTemplate whole = addPiece(line, 0, line.size(), lineNumber);
            line.template = line.size() <= MAX_WORDS ? whole : null;
            return;
        }
        int each = pegs.length % 3 == 0 && comesInThrees(line, pegs) ? 3 : 2;
        if (pegs.length % each != 0 || hasAGap(line)) {
            unevenLine = unevenLine == 0 ? lineNumber : unevenLine;
        }
        int start = 0;
        for (int end = each; end <= pegs.length; end += each) {
            // Text after the line's last move, such as "(disk 1)", also comes after each of its other moves.
            int after = pegs[end - 1] + 1;
            int model = end + each <= pegs.length ? pegs[pegs.length - 1] + 1 : pegs[each - 1] + 1;
            int stop = after;
            while (stop < line.size()
                    && model < line.size()
                    && line.peg(stop) == TokenLine.NO_PEG
                    && line.masked(stop) == line.masked(model)) {
                stop++;
                model++;
            }
            addPiece(line, start, stop, lineNumber);
            start = stop;
        }
    }

    // Whether something between two moves was not understood, such as "D -> E".
    private static boolean hasAGap(TokenLine line) {
        IntPredicate couldBeAPeg = i -> line.isNumber(i) || line.masked(i).isLetter();
        return IntStream.range(1, line.size() - 1)
                .anyMatch(i -> (line.word(i).isArrow() || line.is(i, WordMeaning.TO))
                        && couldBeAPeg.test(i - 1)
                        && couldBeAPeg.test(i + 1)
                        && !line.has(i + 2, TokenLine.AFTER_PROMPT));
    }

    private static boolean comesInThrees(TokenLine line, int[] pegs) {
        for (int i = 0; i < pegs.length; i += 3) {
            if ((1 << line.peg(pegs[i]) | 1 << line.peg(pegs[i + 1]) | 1 << line.peg(pegs[i + 2])) != 0b111) {
                return false;
            }
        }
        // Pairs can look like groups of three by chance. Then the text inside one group differs from the next.
        List<Word> inside = line.masked(pegs[0], pegs[2]);
        boolean repeats = inside.equals(line.masked(pegs[3], pegs[5]));
        return repeats && (pegs.length > 6 || inside.size() > 2);
    }

    private @Nullable LineTemplate addPiece(TokenLine line, int from, int to, int lineNumber) {
        int start = Math.max(from, to - MAX_WORDS);
        List<Word> words = line.masked(start, to);
        LineTemplate template = templates.get(words);
        if (template == null) {
            if (templates.size() >= MAX_TEMPLATES) {
                if (words.contains(Word.PEG)) {
                    throw new UserError(
                            "It has more than 20,000 different wordings, so it is not read as a list of moves.");
                }
                return null;
            }
            template = new LineTemplate(byId.size(), words, line, start, lineNumber);
            templates.put(words, template);
            byId.add(template);
        }
        count(template, line, start, lineNumber);
        return template;
    }

    private void count(LineTemplate template, TokenLine line, int start, int lineNumber) {
        int packedNumbers = template.record(line, start, lineNumber, size());
        if (template.hasTwoOrThreePegs()) {
            if (size() == MAX_PIECES) {
                throw new UserError("There are more than 4,194,304 moves, which is the limit.");
            }
            int packedPegs = 0;
            for (int i = 0; i < template.pegs(); i++) {
                packedPegs |= line.peg(start + template.pegPositions.get(i)) << (2 * i);
            }
            template.combinations.set(packedPegs);
            template.withDifferentPegs += (packedPegs & 3) != (packedPegs >> 2 & 3) ? 1 : 0;
            templateAndPegs.add(template.id << 6 | packedPegs);
            numbers.add(packedNumbers);
            lines.add(lineNumber);
        }
    }

    int size() {
        return lines.size();
    }

    LineTemplate template(int piece) {
        return byId.get(templateAndPegs.get(piece) >> 6);
    }

    /** The peg in a piece's first, second or third slot. */
    int peg(int piece, int slot) {
        return templateAndPegs.get(piece) >> (2 * slot) & 3;
    }

    /** The value in one of the {@link LineTemplate#numbers} of a piece. */
    int number(int piece, int slot) {
        return numbers.get(piece) >> (8 * slot) & 0xff;
    }

    int line(int piece) {
        return lines.get(piece);
    }
}
