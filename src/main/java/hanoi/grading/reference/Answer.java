package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import hanoi.source.SourceProblem;
import hanoi.source.compile.Compilers;
import hanoi.source.compile.Salvage;
import hanoi.source.mend.SourceFix;
import hanoi.subject.CaseProgram;
import hanoi.subject.ProgramFiles;
import hanoi.subject.RunOptions;
import hanoi.subject.RunOutcome;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A student's files, made ready for the cases.
 *
 * @param shown the sources as the student wrote them
 * @param fixes what had to be mended or added
 * @param salvage present if it did not compile as it was handed in
 */
record Answer(
        CaseProgram program, List<SourceFile> shown, List<SourceFix> fixes, Optional<Salvage> salvage, OwnWords words) {
    /** Another lab in the same folder need not compile, as long as one file is an answer by itself. */
    static Answer of(List<SubmittedFile> all, Model model, RunOptions options, ModelExercise.Slips slips)
            throws IOException {
        Answer whole = compile(ProgramFiles.read(all, options.encoding()), model);
        List<SubmittedFile> sources = all.stream().filter(SubmittedFile::isJava).toList();
        if (sources.size() > 1
                && whole.program.refusal(options.trusted()).isPresent()
                && !model.toCompile().isEmpty()) {
            for (SubmittedFile file : sources) {
                String text = file.readSmall(options.encoding()).text();
                if (model.toCompile().values().stream()
                        .allMatch(cases -> text.contains(cases.method().name()))) {
                    Answer alone = compile(ProgramFiles.read(List.of(file), options.encoding()), model);
                    if (alone.program.refusal(options.trusted()).isEmpty() && alone.hasEveryMethodOf(model)) {
                        return alone;
                    }
                }
            }
        }
        // If the error may be ours, as with a library that we lack, it is not mended.
        boolean isToBlame = !whole.program.compiles()
                && whole.program.refusal(true).orElseThrow().doubt().isEmpty();
        if (!isToBlame || slips == ModelExercise.Slips.REFUSED) {
            return whole;
        }
        Answer best = whole.inTheModelsClass(model)
                .filter(placed -> placed.errors() < whole.errors())
                .orElse(whole);
        return best.program.compiles() ? best : best.salvaged(model);
    }

    /** The same answer with other sources, as a fix gives them. */
    Answer with(List<SourceFile> sources, Model model) {
        Set<String> given = sources.stream()
                .filter(file -> !program.isOwn(file))
                .map(SourceFile::name)
                .collect(Collectors.toSet());
        return new Answer(
                CaseProgram.ofAnswer(program.files().withSources(sources), model.toCompile(), given),
                sources,
                fixes,
                salvage,
                new OwnWords(sources));
    }

    private int errors() {
        return program.compiled().errors().size();
    }

    /** Students who are asked to add a method to a class often hand in only that method. */
    private Optional<Answer> inTheModelsClass(Model model) {
        return model.given().inTheModelsClass(shown.get(0)).map(placed -> {
            Answer answer = compile(program.files().withSources(List.of(placed)), model);
            List<SourceFix> all = new ArrayList<>(answer.fixes);
            fixes.stream().filter(SourceFix::isOfAMistake).forEach(all::add);
            all.add(new SourceFix(SourceFix.Kind.GIVEN_MEMBERS, "", "", List.of(), ""));
            return new Answer(answer.program, shown, all, salvage, words);
        });
    }

    private static Answer compile(ProgramFiles files, Model model) {
        List<SourceFile> given = model.given().classesFor(files.sources(), model::namesInCases);
        Set<String> givenNames = given.stream().map(SourceFile::name).collect(Collectors.toSet());
        CaseProgram program = CaseProgram.ofAnswer(
                files.withSources(
                        Stream.concat(files.sources().stream(), given.stream()).toList()),
                model.toCompile(),
                givenNames);
        List<SourceFix> fixes = new ArrayList<>(program.compiled().repairs());
        // An online judge, whose answers are in a class Solution, does the importing.
        if (model.toCompile().values().stream().anyMatch(cases -> cases.owner().equals("Solution"))) {
            fixes.removeIf(fix -> fix.kind() == SourceFix.Kind.IMPORT);
        }
        given.forEach(file -> fixes.add(
                new SourceFix(SourceFix.Kind.GIVEN_CLASS, file.name().replace(".java", ""), "", List.of(), "")));
        List<SourceFile> shown = program.compiled().sources().stream()
                .filter(file -> !given.contains(file))
                .toList();
        return new Answer(
                program,
                shown,
                fixes,
                Optional.empty(),
                new OwnWords(program.compiled().sources()));
    }

    private boolean hasEveryMethodOf(Model model) {
        return model.toCompile().entrySet().stream()
                .allMatch(part -> program.methodOf(part.getKey())
                        .filter(found -> found.method()
                                .name()
                                .equals(part.getValue().method().name()))
                        .isPresent());
    }

    private Answer salvaged(Model model) {
        Salvage saved = Salvage.of(program.compiled(), Compilers.best()).orElse(null);
        if (saved == null) {
            return this;
        }
        Set<String> givenNames = saved.sources().stream().map(SourceFile::name).collect(Collectors.toSet());
        shown.forEach(file -> givenNames.remove(file.name()));
        CaseProgram mended =
                CaseProgram.ofAnswer(program.files().withSources(saved.sources()), model.toCompile(), givenNames);
        List<SourceFix> all = new ArrayList<>(fixes);
        all.addAll(saved.slips());
        // An error in a marked method costs that method. One elsewhere, as in a main, costs the points for compiling.
        Set<String> unrelated = new LinkedHashSet<>(saved.broken().keySet());
        for (ModelPart part : model.parts()) {
            saved.brokenBehind(mended.methodOf(part.number())
                            .map(found -> found.method().name())
                            .orElse(part.name()))
                    .forEach(unrelated::remove);
        }
        for (String name : unrelated) {
            int line = requireNonNull(saved.broken().get(name)).get(0).line().number();
            all.add(new SourceFix(SourceFix.Kind.BROKEN_METHOD, name, "", List.of(line), ""));
        }
        return new Answer(mended, shown, all, Optional.of(saved), words);
    }

    /** Why a method cannot run, if it or a helper of it does not compile. */
    Optional<RunOutcome> errorsBehind(String method) {
        List<SourceProblem> errors = salvage.stream()
                .flatMap(saved -> saved.brokenBehind(method).stream()
                        .flatMap(name -> requireNonNull(saved.broken().get(name)).stream()))
                .toList();
        return errors.isEmpty()
                ? Optional.empty()
                : Optional.of(RunOutcome.ofCompileErrors(errors, program.files().withSources(shown)));
    }

    /** Whether the student's own text compiles, apart from the marked methods that do not. */
    boolean compilesAsHandedIn() {
        return fixes.stream().noneMatch(SourceFix::isOfAMistake);
    }

    /** The sources that were compiled, as a program that can be opened. */
    Submission asRun() {
        return Submission.ofSources(program.compiled().sources());
    }

    /** Whether {@link #asRun} has more than any run of the student's files would give. */
    boolean isPrepared() {
        return !shown.equals(program.compiled().sources());
    }
}
