package hanoi.marking;

import hanoi.moves.ListGame;
import hanoi.moves.MoveList;
import hanoi.moves.MoveListReader;
import hanoi.moves.Text;
import hanoi.trace.SourceFile;

/** A list of moves. */
record ListSubmission(String name, Source source) implements Submission {
    @Override
    public Report check(Task task) {
        return Failures.reported(name, () -> {
            Text text = source.text();
            return report(MoveListReader.read(text, task.given()), text);
        });
    }

    @Override
    public Subject.HandedIn open(Task task) {
        return Failures.named(name, () -> {
            Text text = source.text();
            MoveList list = MoveListReader.read(text, task.given());
            return new Subject.HandedIn(
                    ListGame.run(new SourceFile(name, text.whole()), list), report(list, text), this, task);
        });
    }

    private Report report(MoveList list, Text text) {
        return Judge.report(
                name, list, new Judge.Origin(move -> "on line " + move.line(), move -> text.quote(move.line())));
    }
}
