package hanoi.puzzle;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.lesson.Lesson;
import hanoi.trace.Call;
import hanoi.trace.Contents;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.trace.Position;
import hanoi.trace.SourceFile;
import hanoi.trace.Step;
import hanoi.trace.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The lesson's variables at a step, or at one of the lines after it. */
record SolverMoment(Position position, Step step, SolverDetail detail) implements Moment {
    static SolverMoment after(Step last, Position position, SolverDetail detail) {
        if (!position.isLine()) {
            return new SolverMoment(position, last, detail);
        }
        List<Frame> stack =
                new ArrayList<>(last.stack().subList(0, last.depth() + (last.event() == Event.RETURN ? 0 : 1)));
        Frame running = stack.get(stack.size() - 1);
        boolean isFirst = position.line() == 1;
        int afterTest = running.call().isBaseCase() ? LessonSource.BASE_RETURN : LessonSource.FIRST_CALL;
        int line = switch (last.event()) {
            case START -> LessonSource.MAIN_CALL;
            case ENTER -> isFirst ? LessonSource.TEST : afterTest;
            case MOVE, PRINT -> isFirst ? LessonSource.PRINT : LessonSource.SECOND_CALL;
            case RETURN -> running.resumeLine();
        };
        stack.set(stack.size() - 1, new Frame(running.call(), line, line));
        return new SolverMoment(
                position,
                new Step(last.number(), Event.START, stack, last.calls(), last.moves(), last.lines(), ""),
                detail);
    }

    @Override
    public Kind kind() {
        if (position.isLine() || step.event() == Event.START) {
            return Kind.LINE;
        }
        return step.event() == Event.ENTER ? Kind.START : Kind.STEP;
    }

    @Override
    public List<LiveMethod> methods() {
        return step.stack().stream()
                .<LiveMethod>map(frame -> new Live(frame, this))
                .toList();
    }

    @Override
    public LiveMethod running() {
        return new Live(step.running(), this);
    }

    @Override
    public Optional<Contents> contentsOf(Value.Reference reference) {
        if (reference.equals(SolverLines.ARGS)) {
            return Optional.of(new Contents(Contents.Shape.ARRAY, "String[]", List.of(), List.of(), 0));
        }
        List<Value> values = List.of(SolverLines.number(detail.root().d()), SolverLines.number(moves()));
        return Optional.of(new Contents(Contents.Shape.OBJECT, "TowerOfHanoi", List.of("n", "moves"), values, 2));
    }

    /** The count goes up one line before the move is printed. */
    private BigInteger moves() {
        return step.moves().add(isAt(LessonSource.COUNT) ? ONE : ZERO);
    }

    private boolean isAt(int line) {
        return position.isLine() && step.running().line() == line;
    }

    @Override
    public Map<String, Value> fields() {
        Map<String, Value> fields = new LinkedHashMap<>();
        if (step.depth() > 0) {
            fields.put("n", SolverLines.number(detail.root().d()));
            fields.put("moves", SolverLines.number(moves()));
        }
        return fields;
    }

    @Override
    public List<Note> notes() {
        return running().notes().stream().filter(note -> isAt(note.line())).toList();
    }

    @Override
    public Map<String, Value> changes() {
        if (kind() == Kind.START) {
            return SolverLines.argumentsOf(step.running().call());
        }
        return isAt(LessonSource.COUNT) ? Map.of("moves", SolverLines.number(moves())) : Map.of();
    }

    @Override
    public String printed() {
        String last = isAt(LessonSource.PRINT) || isAt(LessonSource.MAIN_TOTAL) ? lastOutputLine() + "\n" : "";
        return isAt(LessonSource.MAIN_TOTAL) ? Lesson.totalLine(step.moves()) + "\n" + last : last;
    }

    @Override
    public String lastOutputLine() {
        return step.lines().signum() == 0
                ? ""
                : detail.trace().line(step.lines()).text();
    }

    private record Live(Frame frame, SolverMoment moment) implements LiveMethod {
        @Override
        public String name() {
            return frame.call().method().name();
        }

        @Override
        public SourceFile file() {
            return frame.file();
        }

        @Override
        public int line() {
            return frame.line();
        }

        @Override
        public int depth() {
            return frame.call().depth();
        }

        @Override
        public int headerLine() {
            return isRecursiveCall() ? LessonSource.HEADER : LessonSource.MAIN_HEADER;
        }

        @Override
        public BigInteger call() {
            return frame.call().number();
        }

        @Override
        public boolean isRecursiveCall() {
            return depth() > 0;
        }

        @Override
        public String written() {
            return SolverLines.written(frame.call());
        }

        @Override
        public Map<String, String> arguments() {
            Map<String, String> arguments = new LinkedHashMap<>();
            frame.call()
                    .method()
                    .parameters()
                    .forEach(
                            name -> arguments.put(name, frame.call().arguments().get(arguments.size())));
            return arguments;
        }

        @Override
        public Map<String, Value> variables() {
            Map<String, Value> variables = new LinkedHashMap<>();
            if (isRecursiveCall()) {
                variables.put("this", SolverLines.TOWER);
                variables.putAll(SolverLines.argumentsOf(frame.call()));
            } else {
                variables.put("args", SolverLines.ARGS);
                variables.put("in", new Value.Plain(Value.Kind.OTHER, "Scanner"));
                variables.put("disks", SolverLines.number(moment.detail.root().d()));
                variables.put("tower", SolverLines.TOWER);
            }
            return variables;
        }

        @Override
        public Optional<String> owed() {
            return Optional.empty();
        }

        @Override
        public List<Note> notes() {
            if (!isRecursiveCall()) {
                String first = SolverLines.written(moment.detail.trace().call(ONE));
                return List.of(new Note(
                        Note.Kind.CALL, LessonSource.MAIN_CALL, "tower.hanoi(disks, 'A', 'C', 'B')", "", first));
            }
            Call call = frame.call();
            BigInteger move = call.isBaseCase()
                    ? ZERO
                    : moment.detail.root().findCall(call.number()).moveNumber();
            return SolverLines.notesOf(call, move).stream()
                    .filter(note -> note.line() <= line())
                    .toList();
        }

        @Override
        public BigInteger lastRow() {
            return isRecursiveCall()
                    ? moment.detail.rowsUpTo(Position.of(frame.call().lastStep()))
                    : moment.detail.rows();
        }

        @Override
        public Set<String> indexesOf(String variable, int dimension) {
            return Set.of();
        }
    }
}
