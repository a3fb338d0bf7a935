package hanoi.moves.text;

import static java.util.stream.Collectors.joining;

import hanoi.moves.TextOrigin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines for the reader's stages, written on one line with slashes between them. */
final class Sample {
    final Tokenizer tokenizer;
    final List<TokenLine> lines = new ArrayList<>();

    Sample(String text) {
        this(text, Tokenizer.Split.PLAIN);
    }

    Sample(String text, Tokenizer.Split cut) {
        tokenizer = new Tokenizer(cut);
        for (String written : text.split(" / ", -1)) {
            lines.add(read(written));
        }
    }

    static MoveText text(String text) {
        return MoveText.of(text, TextOrigin.FILE);
    }

    TokenLine read(String written) {
        TokenLine line = new TokenLine();
        tokenizer.read(written, line);
        return line;
    }

    /** The guess that these words are the pegs. */
    PegMarker pegs(String names) {
        return new WordPegs(
                Stream.of(names.split(" ", -1)).map(name -> read(name).word(0)).toList());
    }

    TemplateIndex survey(PegMarker marker) {
        TemplateIndex survey = new TemplateIndex();
        for (int i = 0; i < lines.size(); i++) {
            marker.mark(lines.get(i));
            survey.add(lines.get(i), i + 1);
        }
        return survey;
    }

    /** A line's tokens, with its pegs in braces. */
    static String spelled(TokenLine line) {
        return IntStream.range(0, line.size())
                .mapToObj(i -> (line.peg(i) == TokenLine.NO_PEG ? "%s" : "{%s}")
                        .formatted(line.word(i) == Word.NUMBER ? line.value(i) : line.word(i)))
                .collect(joining(" "));
    }
}
