package hanoi.marking;

import hanoi.moves.ListGame;
import hanoi.moves.MoveList;
import hanoi.moves.text.MoveListReader;
import hanoi.moves.text.MoveText;
import hanoi.trace.SourceFile;

/** A list of moves. */
record ListSubmission(String name, Source source) implements Submission {
    @Override
    public Report check(RunOptions task) {
        return ReadErrors.reported(name, () -> {
            MoveText text = source.text();
            return report(MoveListReader.read(text, task.constraints()), text);
        });
    }

    @Override
    public Subject.HandedIn open(RunOptions task) {
        return ReadErrors.named(name, () -> {
            MoveText text = source.text();
            MoveList list = MoveListReader.read(text, task.constraints());
            return new Subject.HandedIn(
                    ListGame.run(new SourceFile(name, text.whole()), list), report(list, text), this, task);
        });
    }

    private Report report(MoveList list, MoveText text) {
        return MoveListJudge.report(
                name,
                list,
                new MoveListJudge.Origin(move -> "on line " + move.line(), move -> text.quote(move.line())));
    }
}
