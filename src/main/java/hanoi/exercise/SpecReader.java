package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.Lexemes;
import hanoi.source.SourceLine;
import hanoi.source.TextOffsets;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.Signature;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;

/** Sorts the comments of a model solution by the method that they are for, and makes a part of the exercise from each group. */
final class SpecReader {
    private final List<SourceFile> sources;
    private final List<JavaSource> trees;
    private final IdentityHashMap<MethodDeclaration, String> tasks = new IdentityHashMap<>();
    private final List<MethodDeclaration> marked = new ArrayList<>();
    private final List<List<ModelComment>> ofMarked = new ArrayList<>();
    private final List<ModelComment> ofMain = new ArrayList<>();

    /** The comments above methods that have no cases. */
    private final List<ModelComment> loose = new ArrayList<>();

    SpecReader(List<SourceFile> sources) {
        this.sources = sources;
        trees = sources.stream().map(JavaSource::new).toList();
        for (int i = 0; i < sources.size(); i++) {
            sort(sources.get(i), trees.get(i).methods());
        }
    }

    private void sort(SourceFile source, List<MethodDeclaration> methods) {
        CommentCheck check = new CommentCheck(source, methods);
        check.check();
        TextOffsets offsets = new TextOffsets(source.text());
        for (MatchResult comment : Lexemes.commentsIn(source.text())) {
            SourceLine line = new SourceLine(source, offsets.lineAt(comment.start()));
            if (!check.isInAMethod(line)
                    && CaseComment.parse(comment.group()).isEmpty()
                    && !comment.group().matches("//\\h*HIDDEN\\b.*")) {
                String words = comment.group()
                        .replace(TaskFile.TASK, "")
                        .replaceAll("(?m)^\\h*+(/[/*]++|\\*(?!/))|\\*/$", "")
                        .replaceAll("\\s+", " ")
                        .strip();
                CallLines.methodBelow(line.number(), methods)
                        .ifPresent(method -> tasks.merge(method, words, (first, next) -> first + " " + next));
            }
        }
        List<ModelComment> all = ModelComment.allIn(source, methods);
        for (MethodDeclaration method : methods) {
            List<ModelComment> block = all.stream()
                    .filter(each -> each.method().getRange().equals(method.getRange()))
                    .toList();
            if (has(block, CaseComment.Kind.CALL)) {
                marked.add(method);
                ofMarked.add(block);
                block.stream().filter(each -> each.is(CaseComment.Kind.IN)).forEach(ofMain::add);
            } else {
                (has(block, CaseComment.Kind.IN) ? ofMain : loose).addAll(block);
            }
        }
    }

    private static boolean has(List<ModelComment> comments, CaseComment.Kind kind) {
        return comments.stream().anyMatch(each -> each.is(kind));
    }

    ExerciseSpec read(boolean startsByItself) {
        if (marked.isEmpty() && !startsByItself) {
            throw new UserError("It has no cases. Put a line such as //CALL 4 above its method.");
        }
        if (!startsByItself && !ofMain.isEmpty()) {
            throw ofMain.get(0).error("needs a main method to read it");
        }
        if (marked.isEmpty()) {
            ofMain.addAll(loose);
            loose.clear();
        }
        OptionalDouble tolerance = toleranceForTheFile();
        List<ExercisePart> parts = new ArrayList<>();
        for (int i = 0; i < marked.size(); i++) {
            MethodDeclaration method = marked.get(i);
            PartReader reader = new PartReader(ofMarked.get(i));
            Signature signature = Signature.of(method);
            String task = tasks.getOrDefault(method, "");
            parts.add(new ExercisePart(
                    Optional.of(signature),
                    MethodFinder.ownerOf(method).getNameAsString(),
                    task,
                    reader.calls(),
                    reader.ranges(signature.parameterNames()),
                    reader.rules(task, tolerance, reader.checker(method))));
        }
        if (marked.isEmpty() || !ofMain.isEmpty()) {
            parts.add(mainPart(tolerance));
        }
        checkPoints(parts);
        return new ExerciseSpec(parts, new GivenCode(trees, marked));
    }

    /** As in CodeCheck, a tolerance may stand anywhere, and then holds for every method. Other comments belong to their method's cases. */
    private OptionalDouble toleranceForTheFile() {
        for (ModelComment comment : loose) {
            if (!comment.is(CaseComment.Kind.TOLERANCE)) {
                throw comment.error("stands above " + comment.method().getName()
                        + ", which has no //CALL line. Put it with the cases that it is for");
            }
        }
        List<ModelComment> forAll = new ArrayList<>(loose);
        // One that stands before the class is above the first method too.
        ofMarked.stream()
                .flatMap(List::stream)
                .filter(each -> each.is(CaseComment.Kind.TOLERANCE)
                        && each.line().number() < JavaSource.lineOf(MethodFinder.ownerOf(each.method())))
                .forEach(forAll::add);
        return new PartReader(forAll).tolerance();
    }

    /** A program that lists no input has one case, without any. */
    private ExercisePart mainPart(OptionalDouble tolerance) {
        for (ModelComment comment : ofMain) {
            if (comment.is(CaseComment.Kind.RANGE) || comment.is(CaseComment.Kind.CHECK)) {
                throw comment.error("works only with //CALL lines");
            }
        }
        PartReader reader = new PartReader(ofMain);
        String task = marked.isEmpty()
                ? String.join(" ", tasks.values())
                : tasks.getOrDefault(ofMain.get(0).method(), "");
        List<ExercisePart.StatedCase> cases = has(ofMain, CaseComment.Kind.IN)
                ? reader.inputs()
                : List.of(new ExercisePart.StatedCase(new CaseCall("", ""), false, new SourceLine(sources.get(0), 0)));
        return new ExercisePart(Optional.empty(), "", task, cases, List.of(), reader.rules(task, tolerance, ""));
    }

    private static void checkPoints(List<ExercisePart> parts) {
        boolean someHavePoints =
                parts.stream().anyMatch(part -> part.rules().points().isPresent());
        for (ExercisePart part : parts) {
            if (someHavePoints && part.rules().points().isEmpty()) {
                throw new UserError("The cases of " + part.name() + ", at line "
                        + part.cases().get(0).line().number()
                        + ", have no //POINTS. Give points to every method, or to none.");
            }
        }
    }
}
