package hanoi.subject;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hanoi.recorder.Ending;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.Fragment;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.source.call.CallTemplate;
import hanoi.source.compile.Compilation;
import hanoi.source.compile.StandIns;
import hanoi.source.syntax.JavaSource;
import hanoi.text.Message;
import hanoi.text.Numbers;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * How a run ended, where, and what we tell the student about that.
 *
 * @param explanation empty if it simply finished
 * @param suggestedCall for a program that could not be started, a call that would start it
 * @param doubt why the fault may be ours and not the program's, for the teacher
 */
public record RunOutcome(
        Status status,
        Optional<SourceLine> line,
        Message explanation,
        Optional<CallTemplate> suggestedCall,
        Optional<String> doubt) {
    private static final int MAX_QUOTED = 3;
    private static final Map<String, String> MEANINGS = Map.of(
            "NullPointerException", "it used a variable that is null",
            "ArrayIndexOutOfBoundsException", "it used an index that is outside the array",
            "IndexOutOfBoundsException", "it used an index that is outside the list",
            "StringIndexOutOfBoundsException", "it used an index that is outside the string",
            "EmptyStackException", "it took from an empty stack",
            "NoSuchElementException", "it took from something empty",
            "InputMismatchException", "the input is not of the kind that it reads",
            "NumberFormatException", "it tried to read a number from a text that is not a number",
            "NoSuchMethodException", "its class needs a constructor without parameters to be started");

    /** An import of anything but the JDK's own packages. */
    private static final Pattern LIBRARY_IMPORT =
            Pattern.compile("(?i)^\\s*import\\s+(?:static\\s+)?+(?!javax?\\.)(\\w+\\.[\\w.*]+)\\s*;");

    /** An outcome with only a status and an explanation, and no doubt to report to the teacher. */
    public static RunOutcome of(Status status, String explanation) {
        return new RunOutcome(status, Optional.empty(), Message.of(explanation), Optional.empty(), Optional.empty());
    }

    /** Why a program must not be run, if it must not. */
    static Optional<RunOutcome> ofRefusal(Compilation compiled, ProgramFiles files, List<SourceProblem> forbiddenUses) {
        if (!compiled.errors().isEmpty()) {
            return Optional.of(ofCompileErrors(compiled.errors(), files));
        }
        return forbiddenUses.isEmpty() ? Optional.empty() : Optional.of(ofForbidden(forbiddenUses, compiled.sources()));
    }

    public static RunOutcome ofCompileErrors(List<SourceProblem> all, ProgramFiles files) {
        List<SourceProblem> errors = all.stream()
                .map(error -> new SourceProblem(error.line(), error.text()))
                .distinct()
                .toList();
        StringBuilder text = new StringBuilder("The program does not compile.");
        Optional<String> doubt = libraryIn(errors.get(0).line())
                .map(name -> "It imports " + name + ", which Hanoi does not have, so it may be right.");
        if (doubt.isEmpty() && StandIns.mayBeAnotherLibrary(errors.get(0), files.sources())) {
            doubt = Optional.of(
                    "It may be written for another drawing library with the same names, so it may be right.");
        }
        OptionalInt version = all.get(0).sinceJava();
        if (version.orElse(0) > Runtime.version().feature()) {
            doubt = Optional.of(
                    "It may be right in Java " + version.getAsInt() + ". To mark it, start Hanoi with that Java.");
        }
        for (SourceProblem error : errors.subList(0, Math.min(MAX_QUOTED, errors.size()))) {
            text.append(" At " + error.line().describe(files.sources()) + ": " + error.text() + "."
                    + (error.equals(errors.get(0)) ? all.get(0).advice() : ""));
        }
        if (errors.size() > MAX_QUOTED) {
            text.append(" And " + (errors.size() - MAX_QUOTED) + " more.");
        }
        files.encodings()
                .forEach((name, charset) ->
                        text.append(" " + name + " is not plain ASCII, and was read as " + charset + "."));
        Message explanation = Message.of(text.toString());
        if (files.encodings().values().stream().anyMatch(charset -> !charset.equals(UTF_8))) {
            explanation = explanation
                    .then(
                            " If it was saved in another encoding, the error may not be the program's fault: name that encoding")
                    .flag("--encoding")
                    .then(", such as Shift_JIS.");
        }
        return new RunOutcome(
                Status.COMPILE_ERROR, Optional.of(errors.get(0).line()), explanation, Optional.empty(), doubt);
    }

    private static Optional<String> libraryIn(SourceLine line) {
        return LIBRARY_IMPORT
                .matcher(line.text())
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }

    private static RunOutcome ofForbidden(List<SourceProblem> uses, List<SourceFile> sources) {
        String named = uses.stream()
                .limit(MAX_QUOTED)
                .map(use -> use.text() + " at " + use.line().describe(sources))
                .collect(joining(", "));
        Message text = Message.of(
                        "The program was not run, because it uses " + named
                                + ". Files, the network, processes, unusual windows, reflection and native code are refused unless you trust it")
                .flag("--trust")
                .then(".");
        return new RunOutcome(
                Status.REFUSED,
                Optional.of(uses.get(0).line()),
                text,
                Optional.empty(),
                Optional.of("Hanoi did not run it, so it may be right."));
    }

    /** For a program that has opened its window, and reaches its recursion only after a click. */
    static RunOutcome ofWaitingForAClick(
            Compilation compiled, List<RecursiveMethod> methods, Optional<CallTemplate> call) {
        Message text = Message.of(
                        "The program waits for the mouse, a button or a key, and Hanoi opens no window for it. Give a call to start it with")
                .flag("--call")
                .then(call.map(sample -> ", such as " + sample.text()).orElse("") + ".");
        return new RunOutcome(
                Status.NOT_STARTED,
                Optional.of(headerOf(compiled, methods, call)),
                text,
                call,
                Optional.of("Hanoi cannot click, so it may be right."));
    }

    private static SourceLine headerOf(
            Compilation compiled, List<RecursiveMethod> methods, Optional<CallTemplate> call) {
        return methods.stream()
                .filter(each ->
                        call.isEmpty() || each.method().name().equals(call.get().method()))
                .findFirst()
                .map(each ->
                        new SourceLine(each.method().file(), each.headerLine().get()))
                .orElse(new SourceLine(compiled.sources().get(0), 0));
    }

    static RunOutcome ofNoStart(Compilation compiled, List<RecursiveMethod> methods, Optional<CallTemplate> call) {
        SourceLine header = headerOf(compiled, methods, call);
        Message text = Message.of(compiled.problemWithCall().orElse("The program has no main method."));
        if (compiled.problemWithCall().isPresent()) {
            text = text.then(call.map(sample -> " This call can be made: " + sample.text() + ".")
                    .orElse(""));
        } else if (call.isPresent() || !methods.isEmpty()) {
            text = text.then(" Give a call to start it with")
                    .flag("--call")
                    .then(call.map(sample -> ", such as " + sample.text()).orElse("") + ".");
        }
        return new RunOutcome(Status.NOT_STARTED, Optional.of(header), text, call, Optional.empty());
    }

    static RunOutcome of(Ending ending, List<SourceFile> sources, RunOptions options, String input) {
        Status status = switch (ending.reason()) {
            case FINISHED, EXITED -> Status.FINISHED;
            case EXCEPTION, STACK_OVERFLOW, OUT_OF_MEMORY, LOST -> Status.CRASHED;
            case OUT_OF_TIME, TOO_MUCH_OUTPUT, TOO_MANY_STEPS -> Status.ENDLESS;
            case NEEDS_INPUT -> Status.NEEDS_INPUT;
            case UNSUPPORTED -> Status.REFUSED;
        };
        String where = ending.line().isPresent() ? " at " + ending.line().get().describe(sources) : "";
        String text = switch (ending.reason()) {
            case FINISHED -> "";
            case EXITED -> "The program calls System.exit" + where + ". That also ends all the calls that are waiting.";
            case EXCEPTION ->
                "The program crashed" + where + " with " + ending.exception()
                        + (ending.message().isEmpty() ? "" : ": ")
                        + Fragment.withoutItsClass(ending.message()).replaceFirst("\\.$", "") + ".";
            case STACK_OVERFLOW ->
                "The program crashed with a StackOverflowError: its recursion went deeper and deeper" + where
                        + ", until the call stack was full.";
            case OUT_OF_MEMORY ->
                "The program crashed" + where + " with an OutOfMemoryError: it used up the " + StopReason.MAX_HEAP_MB
                        + " MB of memory that it may have.";
            case UNSUPPORTED ->
                "The program was stopped" + where + ", because Hanoi does not have " + ending.message() + ".";
            case LOST -> "The program's JVM stopped without saying why.";
            case OUT_OF_TIME ->
                "The program was still running" + where + " after "
                        + Numbers.plural(options.timeLimit().toSeconds(), "second")
                        + ", which is the time limit. "
                        + ending.unrecorded()
                                .map(rest -> "By then it had made " + Numbers.plural(rest.calls(), "call")
                                        + ". It may be very slow, or never end.")
                                .orElse("It may be in an endless loop.");
            case TOO_MANY_STEPS ->
                "The program was still running" + where + " long after the model had finished. It may never end.";
            case TOO_MUCH_OUTPUT ->
                "The program was still printing" + where + " when it reached the limit of output. It may never end.";
            case NEEDS_INPUT ->
                "The program waits for input" + where
                        + (input.isEmpty() ? ", and was given none." : ", and has read all that it was given.");
        };
        Message explanation = Message.of(text);
        if (ending.reason() == StopReason.EXCEPTION) {
            explanation = explanation.then(meaningOf(ending, options));
        }
        return new RunOutcome(status, ending.line(), explanation, Optional.empty(), doubtAbout(ending));
    }

    private static Optional<String> doubtAbout(Ending ending) {
        if (ending.unrecorded().isPresent()
                && Set.of(StopReason.OUT_OF_TIME, StopReason.TOO_MUCH_OUTPUT).contains(ending.reason())) {
            return Optional.of("Hanoi stopped it at a limit of its own, so it may be right.");
        }
        if (ending.reason() == StopReason.UNSUPPORTED) {
            return Optional.of("Hanoi does not have " + ending.message() + ", so it may be right.");
        }
        if (ending.reason() == StopReason.LOST) {
            return Optional.of("Its run was lost, and that may not be its fault.");
        }
        if (ending.exception().equals("HeadlessException")) {
            return Optional.of("It needs a screen, and Hanoi gives it none, so it may be right.");
        }
        return Optional.empty();
    }

    private static Message meaningOf(Ending ending, RunOptions options) {
        SourceLine line = ending.line().orElse(null);
        if (ending.exception().equals("ArrayIndexOutOfBoundsException")
                && options.arguments().isEmpty()
                && line != null
                && new JavaSource(line.file()).indexes(line.number(), "args")) {
            return Message.of(" Its main needs arguments. Give them")
                    .flag("--args")
                    .then(", or start it with a call.");
        }
        return Message.of(
                MEANINGS.containsKey(ending.exception()) ? " That is, " + MEANINGS.get(ending.exception()) + "." : "");
    }
}
