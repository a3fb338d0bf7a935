package hanoi.grading.reference;

import hanoi.drawing.FinalPicture;
import hanoi.exercise.Rules;
import hanoi.exercise.StarterCode;
import hanoi.exercise.TaskFile;
import hanoi.exercise.TaskPictures;
import hanoi.grading.CaseResult;
import hanoi.source.SourceProblem;
import hanoi.source.compile.Compilation;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.Prose;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseProgram;
import hanoi.subject.ProgramFiles;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.values.ValueComparer;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes a model's task and visible cases into a starter file. A case is given a result only if the solution then passes it. */
record StarterMaker(Model model, String fileName, Optional<String> task) {
    private static final int WIDTH = 40;
    private static final int MAX_VALUE_LENGTH = 2000;

    Starter make() throws IOException {
        List<StarterCode.Part> parts = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        List<ModelPart> tested = new ArrayList<>();
        for (ModelPart part : model.parts()) {
            Optional<String> obstacle = whyItCannotBeTested(part);
            parts.add(partOf(part, obstacle.isEmpty()));
            if (obstacle.isEmpty()) {
                tested.add(part);
            }
            obstacle.ifPresent(why -> warnings.add("The file cannot test " + part.name() + " by itself, since " + why
                    + ". It is still marked as usual."));
        }
        StarterCode code = new StarterCode(model.sources(), parts);
        String end = picturesOf(tested);
        String text = code.text(fileName, false) + end;
        List<SourceProblem> errors = compile(text).errors();
        if (!errors.isEmpty()) {
            throw new UserError("Without the solution, the rest of the model does not compile: "
                    + errors.get(0).text() + ". A given class, or a case, must not use a method of the solution.");
        }
        return new Starter(text, code.text(fileName, true) + end, warnings);
    }

    private Optional<String> whyItCannotBeTested(ModelPart part) throws IOException {
        if (visibleCasesOf(part).isEmpty()) {
            return Optional.of(
                    part.checker().comparesDrawing()
                            ? "it has no case that students may see with a small picture and no text in it"
                            : "it has no short case that students may see");
        }
        if (!part.rules().checker().isEmpty()) {
            return Optional.of("only your //CHECK method knows every right answer");
        }
        return solutionPasses(part) ? Optional.empty() : Optional.of("its results cannot be written as Java");
    }

    private static String picturesOf(List<ModelPart> parts) throws IOException {
        List<String> lines = new ArrayList<>();
        for (ModelPart part : parts) {
            for (Case each : part.checker().comparesDrawing() ? visibleCasesOf(part) : List.<Case>of()) {
                lines.add(TaskPictures.lineFor(part.name(), each.call(), pictureOf(each)));
            }
        }
        return lines.isEmpty() ? "" : "\n" + TaskPictures.HEADING + "\n" + String.join("\n", lines) + "\n";
    }

    private static FinalPicture pictureOf(Case each) {
        return each.model().returned().map(CaseOutcome.Returned::drawn).orElse(FinalPicture.NONE);
    }

    private Compilation compile(String text) {
        return CaseProgram.ofModel(ProgramFiles.of(List.of(new SourceFile(fileName, text))), Map.of())
                .compiled();
    }

    private boolean solutionPasses(ModelPart tested) throws IOException {
        String text = new StarterCode(
                                model.sources(),
                                model.parts().stream()
                                        .map(part -> partOf(part, part.equals(tested)))
                                        .toList())
                        .text(fileName, true)
                + picturesOf(List.of(tested));
        Compilation compiled = compile(text);
        try {
            return compiled.errors().isEmpty()
                    && ModelExercise.ofExpectations(compiled, Optional.empty(), RunOptions.DEFAULT)
                            .withoutHints()
                            .mark(Submission.ofSources(compiled.sources()), RunOptions.DEFAULT, new ArrayList<>())
                            .cases()
                            .stream()
                            .allMatch(CaseResult::passed);
        } catch (UserError valueDoesNotFit) {
            return false;
        }
    }

    /** In the teacher's order. */
    private static List<Case> visibleCasesOf(ModelPart part) {
        return part.cases().stated().stream()
                .filter(each ->
                        !each.hidden() && part.checker().expectedText(each).length() <= MAX_VALUE_LENGTH)
                .filter(each -> TaskPictures.fits(pictureOf(each)))
                .sorted(Comparator.comparingInt(Case::index))
                .toList();
    }

    private StarterCode.Part partOf(ModelPart part, boolean withResults) {
        String own = task.orElse(
                Prose.of(CaseComment.withHiddenCasesLeftOut(part.spec().task())));
        String words = (own.isEmpty() ? "Write " + part.name() + "." : own)
                + (part.has(ModelPart.Trait.RECURSIVE) && !own.contains(TaskFile.USE_RECURSION)
                        ? " " + TaskFile.USE_RECURSION
                        : "")
                + (part.rules().has(Rules.Rule.EFFICIENT) ? " It must be efficient." : "");
        List<String> lines = new ArrayList<>(wrapped(words));
        for (Case each : visibleCasesOf(part)) {
            String call = part.names().asComment(each.call()).strip();
            String expected = part.checker().asExpectation(each);
            if (!withResults) {
                lines.addAll(List.of(call, "// A right result: " + expected));
            } else if (part.toCompile().isEmpty()) {
                lines.addAll(List.of(call, TaskFile.PRINTS + expected));
            } else {
                lines.add(call + " => " + expected);
            }
        }
        if (part.rules().order() == Rules.Order.ANY) {
            lines.add("//ORDER any");
        }
        if (part.rules().has(Rules.Rule.NO_LOOPS)) {
            lines.add("//RULE no-loops");
        }
        if (part.rules().tolerance().isPresent()
                || lines.stream().anyMatch(line -> line.matches(".* => .*\\d\\.\\d.*"))) {
            lines.add("//TOLERANCE "
                    + BigDecimal.valueOf(part.rules().tolerance().orElse(ValueComparer.USUAL.tolerance()))
                            .stripTrailingZeros()
                            .toPlainString());
        }
        return new StarterCode.Part(part.spec(), lines);
    }

    private static List<String> wrapped(String words) {
        return Pattern.compile("\\S.{0," + WIDTH + "}(?= |$)|\\S+")
                .matcher(words)
                .results()
                .map(line -> TaskFile.TASK + line.group())
                .toList();
    }
}
