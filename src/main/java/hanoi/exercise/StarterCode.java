package hanoi.exercise;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import hanoi.source.Lexemes;
import hanoi.source.TextOffsets;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.Signature;
import hanoi.source.call.UsualImports;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Makes the one plain Java file that a student starts from, out of a model solution. */
public final class StarterCode {
    private static final int INDENT = 4;

    /** A marked method, or the main, and the comments that go above it. */
    public record Part(ExercisePart spec, List<String> comments) {}

    private final List<SourceFile> sources;
    private final List<JavaSource> trees;
    private final List<Part> parts;
    private final HandedOut handedOut;
    private final Set<String> inCases;

    /** The sources must compile. */
    public StarterCode(List<SourceFile> sources, List<Part> parts) {
        this.sources = sources;
        this.parts = parts;
        trees = sources.stream().map(JavaSource::new).toList();
        List<BodyDeclaration<?>> members = trees.stream()
                .flatMap(source ->
                        source
                                .tree
                                .findAll(Node.class, node -> node instanceof TypeDeclaration && holdsAnswer(node))
                                .stream())
                .<BodyDeclaration<?>>flatMap(type -> ((TypeDeclaration<?>) type).getMembers().stream())
                .filter(member -> !member.isTypeDeclaration())
                .toList();
        inCases = namesInComments(line -> !line.startsWith(TaskFile.TASK));
        Set<String> named = new HashSet<>(inCases);
        Set<String> inTask = namesInComments(line -> line.startsWith(TaskFile.TASK));
        // A method that the task names may be one for the student to write, so only a field is handed out for that.
        members.stream()
                .filter(BodyDeclaration::isMethodDeclaration)
                .map(member -> member.asMethodDeclaration().getNameAsString())
                .forEach(inTask::remove);
        named.addAll(inTask);
        handedOut = new HandedOut(members, this::isMarked, named);
    }

    private Set<String> namesInComments(Predicate<String> which) {
        return parts.stream()
                .flatMap(part -> part.comments().stream())
                .filter(which)
                .flatMap(
                        line -> CaseHelpers.namesIn(
                                line.startsWith(TaskFile.TASK) ? line.replaceAll("[^\\w ]", " ") : line.substring(2))
                                .stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** A method that overrides a marked one is part of the answer too. */
    private boolean isMarked(Node node) {
        return node instanceof MethodDeclaration method
                && method.getBody().isPresent()
                && parts.stream().anyMatch(part -> isOf(part, method));
    }

    private static boolean isOf(Part part, MethodDeclaration method) {
        return method.getNameAsString().equals(part.spec().name())
                && part.spec()
                        .method()
                        .map(wanted -> wanted.parameterTypes()
                                .equals(Signature.of(method).parameterTypes()))
                        .orElse(true);
    }

    private boolean holdsAnswer(Node type) {
        return type.findFirst(MethodDeclaration.class, this::isMarked).isPresent();
    }

    /** With {@code isSolved}, the methods keep their bodies and their helpers. The class is named after the file, where the cases allow that. */
    public String text(String fileName, boolean isSolved) {
        List<String> types = new ArrayList<>();
        Set<String> imports = new LinkedHashSet<>();
        String stem = fileName.replaceFirst("\\.\\w+$", "");
        boolean isFree = stem.matches("[A-Z]\\w*")
                && trees.stream().noneMatch(source -> source.declaresType(stem))
                && !UsualImports.isClass("java.lang." + stem);
        for (int i = 0; i < trees.size(); i++) {
            CompilationUnit file = trees.get(i).tree;
            Slices slices = new Slices(sources.get(i).text());
            file.getImports().stream()
                    .map(each -> each.toString().strip() + "\n")
                    .filter(line -> line.matches("(?s)import (static )?javax?\\..*"))
                    .forEach(imports::add);
            for (TypeDeclaration<?> type : file.getTypes()) {
                String text = typeText(type, slices, isSolved).replaceFirst("(?m)^public ", "");
                String name = type.getNameAsString();
                boolean mayRename = isFree
                        && holdsAnswer(type)
                        && !inCases.contains(name)
                        && file.getTypes().size() + trees.size() == 2;
                types.add(
                        name.contains("$")
                                ? "class " + (isFree ? stem : "Task") + " " + text
                                : CaseHelpers.renamed(text, mayRename ? Map.of(name, stem) : Map.of()));
            }
        }
        String code = String.join("\n", types);
        String heading = String.join("", imports);
        heading += UsualImports.neededBy(heading + code);
        return (heading.isEmpty() ? "" : heading + "\n") + code.replaceAll("(?m)^ +$", "");
    }

    private String typeText(TypeDeclaration<?> type, Slices slices, boolean isSolved) {
        boolean isBare = type.getNameAsString().contains("$");
        if (!isBare && !holdsAnswer(type)) {
            return slices.withItsComments(type);
        }
        List<String> members = new ArrayList<>();
        for (BodyDeclaration<?> member : type.getMembers()) {
            String text = "";
            if (member instanceof TypeDeclaration<?> nested) {
                text = typeText(nested, slices, isSolved);
            } else if (isMarked(member)) {
                text = markedText(member.asMethodDeclaration(), slices, isSolved);
            } else if (handedOut.includes(member)
                    || (isSolved && handedOut.isUsedByTheSolution(member))
                    || (member instanceof MethodDeclaration method
                            && method.getBody().isEmpty())) {
                text = slices.withItsComments(member);
            }
            if (!text.isEmpty()) {
                members.add((isBare ? asStatic(text) : text).indent(INDENT));
            }
        }
        String header = isBare
                ? ""
                : slices.of(type).substring(0, Lexemes.blanked(slices.of(type)).indexOf('{'));
        return header + "{\n" + String.join("\n", members) + "}\n";
    }

    private static String asStatic(String member) {
        String code = Lexemes.blanked(member);
        int start = code.length() - code.stripLeading().length();
        boolean needsIt =
                !code.strip().matches("(?s)((public|private|protected|final) )*(static|record|enum|interface)\\b.*");
        return needsIt
                ? member.substring(0, start)
                        + member.substring(start).replaceFirst("^((?:public|private|protected) )?", "$1static ")
                : member;
    }

    private String markedText(MethodDeclaration method, Slices slices, boolean isSolved) {
        String comments = parts.stream()
                .filter(part -> isOf(part, method)
                        && (part.spec().owner().isEmpty()
                                || part.spec()
                                        .owner()
                                        .equals(MethodFinder.ownerOf(method).getNameAsString())))
                .flatMap(part -> part.comments().stream())
                .map(line -> line + "\n")
                .collect(Collectors.joining());
        String whole = slices.of(method);
        String header = whole.substring(0, Lexemes.blanked(whole).indexOf('{'));
        String body = (returnThatCompiles(method) + TaskFile.PLACE_TO_WRITE).indent(INDENT);
        return comments + (isSolved ? whole : header.stripTrailing() + " {\n" + body + "}");
    }

    private static String returnThatCompiles(MethodDeclaration method) {
        return switch (method.getTypeAsString()) {
            case "void" -> "";
            case "boolean" -> "return false; ";
            case "String" -> "return \"\"; ";
            default -> method.getType().isPrimitiveType() ? "return 0; " : "return null; ";
        };
    }

    /** Parts of a source as they are written, moved to the left margin, and without any comment of ours. */
    private static final class Slices {
        private final String text;
        private final TextOffsets offsets;

        Slices(String text) {
            this.text = text;
            offsets = new TextOffsets(text);
        }

        String of(Node node) {
            return from(offsets.of(node.getBegin().orElseThrow()), node);
        }

        /** With the comment lines just above it. */
        String withItsComments(Node node) {
            int start = offsets.of(node.getBegin().orElseThrow());
            int line = text.lastIndexOf('\n', start - 1) + 1;
            boolean startsItsLine = text.substring(line, start).isBlank();
            while (startsItsLine && line > 0) {
                int above = text.lastIndexOf('\n', line - 2) + 1;
                String words = text.substring(above, line).strip();
                if (!words.matches("(//|/\\*|\\*).*")) {
                    break;
                }
                start = words.startsWith("*")
                        ? start
                        : above + text.substring(above).indexOf('/');
                line = above;
            }
            return from(start, node);
        }

        private String from(int start, Node node) {
            String before = text.substring(text.lastIndexOf('\n', start - 1) + 1, start);
            String slice = before.replaceFirst("\\S.*", "")
                    + text.substring(start, offsets.of(node.getEnd().orElseThrow()) + 1);
            return CaseComment.withHiddenCasesLeftOut(slice)
                    .stripIndent()
                    .lines()
                    .filter(line -> CaseComment.parse(line).isEmpty())
                    .collect(Collectors.joining("\n", "", "\n"));
        }
    }
}
