package hanoi.source.compile;

import hanoi.source.Fragment;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.source.SourceTokens;
import hanoi.source.call.CallTemplate;
import hanoi.source.call.CaseHarness;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.Cases;
import hanoi.source.call.SampleCall;
import hanoi.source.call.TypedCall;
import hanoi.source.mend.JavaUtil;
import hanoi.source.mend.MendedSource;
import hanoi.source.mend.NodeClass;
import hanoi.source.mend.OtherLanguage;
import hanoi.source.mend.QuestionText;
import hanoi.source.mend.SourceFix;
import hanoi.source.syntax.CallLines;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Compiles a program as it was typed: it mends the sources, puts a fragment into a class, and adds the call to start with. */
public final class ProgramCompiler {
    private static final int FIRST_JAVA_WITHOUT_CLASSES = 25;

    /** The sources as the user sees them. */
    private final List<SourceFile> sources = new ArrayList<>();
    /** The sources as the compiler gets them. */
    private final List<SourceFile> completed = new ArrayList<>();

    private final List<SourceFix> repairs = new ArrayList<>();
    private final List<SourceProblem> problems = new ArrayList<>();
    private final Compilers compiler;
    private List<SourceFile> lastCompiled = List.of();
    private boolean startsByItself;
    private CaseHelpers helpers = CaseHelpers.NONE;

    public ProgramCompiler(List<SourceFile> typed, Compilers compiler) {
        this.compiler = compiler;
        for (SourceFile source : typed) {
            MendedSource mended = new MendedSource(source, typed.size() > 1);
            sources.add(mended.file());
            repairs.addAll(mended.repairs());
        }
        List<SourceTokens> tokens =
                new ArrayList<>(sources.stream().map(SourceTokens::new).toList());
        for (NodeClass.Supplied nodes : NodeClass.missingFrom(tokens)) {
            sources.add(nodes.file());
            tokens.add(new SourceTokens(nodes.file()));
            repairs.add(nodes.repair());
        }
        completed.addAll(sources);
        startsByItself = tokens.stream().anyMatch(SourceTokens::hasMain);
        completeFragment(tokens);
        addImports(tokens);
    }

    /** Lets a typed call use a model solution's helpers, as a case of an exercise does. */
    public ProgramCompiler using(CaseHelpers given) {
        helpers = given;
        return this;
    }

    /** Beside another file's main, loose code is more likely a note than the program. */
    private void completeFragment(List<SourceTokens> tokens) {
        for (int i = 0; i < sources.size(); i++) {
            Fragment fragment = Fragment.of(sources.get(i), tokens.get(i)).orElse(null);
            if (fragment != null && (!startsByItself || tokens.get(i).hasMain())) {
                if (!fragment.isCompactSource() || Runtime.version().feature() < FIRST_JAVA_WITHOUT_CLASSES) {
                    completed.set(i, fragment.inAClass());
                }
                fragment.problem().ifPresent(problems::add);
                startsByItself |= fragment.hasStatements();
                return;
            }
        }
    }

    /** Adds missing {@code java.util} imports, but only if the compiler then finds fewer errors. */
    private void addImports(List<SourceTokens> tokens) {
        Set<String> declared =
                tokens.stream().flatMap(each -> each.declaredTypes().stream()).collect(Collectors.toSet());
        List<SourceFile> imported = new ArrayList<>(completed);
        List<SourceFix> imports = new ArrayList<>();
        for (int i = 0; i < sources.size(); i++) {
            Optional<String> name = completed.get(i).equals(sources.get(i))
                    ? JavaUtil.firstNotImported(tokens.get(i), declared)
                    : Optional.empty();
            if (name.isPresent()) {
                imported.set(i, JavaUtil.importedInto(sources.get(i)));
                imports.add(new SourceFix(
                        SourceFix.Kind.IMPORT,
                        name.get(),
                        "",
                        List.of(tokens.get(i).lineOf(name.get())),
                        sources.size() > 1 ? sources.get(i).name() : ""));
            }
        }
        int errors =
                imports.isEmpty() ? 0 : compiler.compile(completed).errors().size();
        if (errors > 0 && compiler.compile(imported).errors().size() < errors) {
            Collections.copy(completed, imported);
            repairs.addAll(imports);
        }
    }

    /**
     * Compiles the program with the call to start it. With no call and no main, this takes the first {@code //CALL}, or else the call that a pasted question asks about.
     *
     * @param oneTokenPerLine whether instructions must be traced to their tokens, as lines and values need
     */
    public Compilation compile(Optional<String> wanted, boolean oneTokenPerLine) {
        List<String> listed = sources.stream()
                .flatMap(source -> CallLines.in(source).stream())
                .toList();
        Optional<String> call = wanted.isPresent() || startsByItself
                ? wanted
                : listed.stream().findFirst().or(this::callInTheQuestion);
        String problemWithCall = null;
        if (call.isPresent() && problems.isEmpty()) {
            try {
                TypedCall typed = TypedCall.of(call.get());
                return new Compilation(
                        sources,
                        compileWith(typed, oneTokenPerLine),
                        repairs,
                        Optional.of(typed.text()),
                        Optional.empty(),
                        listed,
                        startsByItself);
            } catch (UserError e) {
                problemWithCall = e.getMessage();
            }
        }
        CompileResult result = compileAlone(oneTokenPerLine);
        return new Compilation(
                sources,
                result,
                repairs,
                Optional.empty(),
                Optional.ofNullable(problemWithCall),
                listed,
                startsByItself);
    }

    private Optional<String> callInTheQuestion() {
        return repairs.stream()
                .filter(repair -> repair.kind() == SourceFix.Kind.QUESTION
                        && repair.file().isEmpty())
                .flatMap(repair -> repair.lines().stream())
                .flatMap(line -> QuestionText.callsIn(new SourceLine(sources.get(0), line).text()).stream())
                .filter(this::compiles)
                .findFirst();
    }

    private boolean compiles(String call) {
        try {
            compileWith(TypedCall.of(call), false);
            return true;
        } catch (UserError doesNotCompile) {
            return false;
        }
    }

    /**
     * A program with the cases of an exercise in it. The maps go by the number of the exercise's part. A part whose method is missing is in neither.
     *
     * @param problems why the cases cannot call a method that is there
     */
    public record WithCases(
            Compilation compiled, Map<Integer, CaseHarness.Found> found, Map<Integer, String> problems) {}

    /** A method that its cases cannot call costs no other method its cases. */
    public WithCases compileCases(Map<Integer, Cases> parts) {
        Map<Integer, CaseHarness.Found> found = new HashMap<>();
        Map<Integer, String> unfit = new HashMap<>();
        if (parts.isEmpty() || !problems.isEmpty()) {
            return new WithCases(compilationOf(compileAlone(false)), found, unfit);
        }
        CaseHarness harness = new CaseHarness(
                completed,
                parts.values().stream().map(cases -> cases.method().name()).collect(Collectors.toSet()));
        parts.forEach((part, cases) -> {
            try {
                harness.find(cases, part).ifPresent(method -> found.put(part, method));
            } catch (UserError doesNotFit) {
                unfit.put(part, String.valueOf(doesNotFit.getMessage()));
            }
        });
        CompileResult result = compile(harness.sourcesWith(found.values()), false);
        if (!result.errors().isEmpty()) {
            CompileResult alone = compileAlone(false);
            if (!alone.errors().isEmpty()) {
                return new WithCases(compilationOf(alone), Map.of(), Map.of());
            }
            found.forEach((part, method) -> compile(harness.sourcesWith(List.of(method)), false).errors().stream()
                    .findFirst()
                    .ifPresent(error -> unfit.put(
                            part,
                            "The cases cannot call " + method.method().header() + ": "
                                    + error.text()
                                            .replaceAll(
                                                    "arguments\\$\\d+",
                                                    method.method().name()) + ".")));
            found.keySet().removeAll(unfit.keySet());
            result = found.isEmpty() ? alone : compile(harness.sourcesWith(found.values()), false);
        }
        return new WithCases(compilationOf(result), found, unfit);
    }

    private Compilation compilationOf(CompileResult result) {
        return new Compilation(sources, result, repairs, Optional.empty(), Optional.empty(), List.of(), startsByItself);
    }

    /** A call that compiles, of the method that {@code wanted} names if there is one. */
    public Optional<CallTemplate> sampleCall(String wanted) {
        List<String> names = Pattern.compile("\\w+")
                .matcher(wanted)
                .results()
                .map(MatchResult::group)
                .toList();
        // A class may have no constructor without parameters.
        return SampleCall.allFor(completed, names).stream()
                .filter(sample -> compiles(sample.text()))
                .findFirst();
    }

    /** Compiles without adding a call, and explains the errors further where we can. */
    private CompileResult compileAlone(boolean oneTokenPerLine) {
        CompileResult result =
                problems.isEmpty() ? compile(completed, oneTokenPerLine) : new CompileResult(List.of(), problems);
        if (result.errors().isEmpty()) {
            return result;
        }
        SourceLine first = result.errors().get(0).line();
        Optional<OtherLanguage> language = OtherLanguage.of(first.file().text());
        if (language.isPresent()) {
            return new CompileResult(
                    List.of(),
                    List.of(new SourceProblem(
                            new SourceLine(first.file(), 1), language.get().message())));
        }
        OptionalInt version = NewerJava.neededBy(result.errors());
        if (version.isPresent()) {
            SourceProblem error = result.errors().get(0);
            String text = "it needs Java " + version.getAsInt() + ", but this is Java "
                    + Runtime.version().feature();
            return new CompileResult(
                    List.of(), List.of(new SourceProblem(first, text, error.span(), Optional.empty(), version, "")));
        }
        int file = sources.indexOf(first.file());
        if (file < 0 || !problems.isEmpty()) {
            return result;
        }
        List<SourceProblem> errors = new ArrayList<>(result.errors());
        Misspelling.in(errors, completed, file, compiler)
                .ifPresent(word -> errors.set(0, errors.get(0).suggesting(word)));
        return new CompileResult(result.classes(), errors);
    }

    private CompileResult compileWith(TypedCall call, boolean oneTokenPerLine) {
        List<SourceProblem> errors = new ArrayList<>();
        for (List<SourceFile> texts : call.waysToAddTo(completed, helpers)) {
            CompileResult result = compile(texts, oneTokenPerLine);
            if (result.errors().isEmpty()) {
                return result;
            }
            errors.addAll(result.errors());
        }
        throw new UserError("The call " + call.text() + " does not compile: "
                + errors.get(0).text() + ".");
    }

    /** The sources as the compiler got them last, with all that was added. Their lines have the numbers that the user sees. */
    public List<SourceFile> lastCompiled() {
        return lastCompiled;
    }

    /** The classes and the errors point at the sources as they are shown. */
    private CompileResult compile(List<SourceFile> texts, boolean oneTokenPerLine) {
        CompileResult result = oneTokenPerLine ? compiler.compileOneTokenPerLine(texts) : compiler.compile(texts);
        lastCompiled = texts;
        UnaryOperator<SourceFile> shown = text -> texts.contains(text) ? sources.get(texts.indexOf(text)) : text;
        return new CompileResult(
                result.classes().stream()
                        .map(file ->
                                new CompileResult.ClassFile(shown.apply(file.source()), file.bytes(), file.spread()))
                        .toList(),
                result.errors().stream()
                        .map(error -> new SourceProblem(
                                lineIn(
                                        shown.apply(error.line().file()),
                                        error.line().number()),
                                Fragment.withoutItsClass(error.text()),
                                error.span(),
                                error.common(),
                                error.sinceJava(),
                                error.meant()))
                        .toList());
    }

    /** The compiler finds that a file ends too early on the line after its last. */
    private static SourceLine lineIn(SourceFile file, int number) {
        return new SourceLine(file, (int) Math.min(number, file.text().lines().count()));
    }
}
