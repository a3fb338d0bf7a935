package hanoi.export.practical;

import com.github.javaparser.ast.Modifier;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.nodeTypes.NodeWithModifiers;
import hanoi.source.TextOffsets;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.HiddenData;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.UsualImports;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A method, made into the program that a school asks for: a class, and a main that reads its input.
 *
 * @param inputs one for each sample call
 */
record WholeProgram(List<SourceFile> sources, List<String> inputs) {
    private static final String INDENT = "    ";

    /** Empty for a user's program that has a main, and if the calls are not all of one method. */
    static Optional<WholeProgram> of(ProgramSubject program, List<String> calls) {
        if (calls.isEmpty()
                || (program.compiled().startsByItself()
                        && (Example.of(program.sources()).isEmpty() || program.isAboutHanoi()))) {
            return Optional.empty();
        }
        for (SourceFile file : program.sources()) {
            SourceFile plain = new SourceFile(
                    file.name(),
                    CallLines.withoutThoseAtTheEnd(HiddenData.blankedIn(file).text())
                            .lines()
                            .filter(line -> CaseComment.parse(line).isEmpty())
                            .collect(Collectors.joining("\n")));
            for (MethodDeclaration method : new JavaSource(plain).methods()) {
                List<CaseCall> fitting = calls.stream()
                        .flatMap(call -> CaseCall.ofWhole(call, method).stream())
                        .toList();
                if (!fitting.isEmpty()
                        && (fitting.size() == calls.size()
                                || calls.equals(program.compiled().listedCalls()))) {
                    return Optional.of(around(
                            method,
                            plain,
                            fitting,
                            program.sources().stream()
                                    .filter(other -> !other.equals(file))
                                    .toList()));
                }
            }
        }
        return Optional.empty();
    }

    private static WholeProgram around(
            MethodDeclaration method, SourceFile file, List<CaseCall> calls, List<SourceFile> others) {
        TypeDeclaration<?> owner = MethodFinder.ownerOf(method);
        boolean isBare = owner.getNameAsString().contains("$");
        InputMain main =
                InputMain.of(method, isBare || method.isStatic() ? "" : "new " + owner.getName() + "().", calls);
        String mainText = main.lines().stream()
                .map(line -> INDENT + line + "\n")
                .collect(Collectors.joining("", "public static void main(String[] args) {\n", "}"))
                .indent(INDENT.length());
        TextOffsets offsets = new TextOffsets(file.text());
        StringBuilder text = new StringBuilder(file.text());
        int start = method.findCompilationUnit().orElseThrow().getImports().stream()
                .map(Node.class::cast)
                .reduce((first, last) -> last)
                .or(() -> method.findCompilationUnit().orElseThrow().getPackageDeclaration())
                .map(last -> offsets.of(last.getEnd().orElseThrow()) + 1)
                .orElse(0);
        String name = file.name();
        if (isBare) {
            String type = file.name().replaceFirst("\\.\\w+$", "");
            type = type.matches("[A-Z]\\w*")
                            && !CaseHelpers.namesIn(file.text()).contains(type)
                    ? type
                    : "Main";
            name = type + ".java";
            makeStatic(owner, offsets, text);
            String members =
                    text.substring(start).strip().indent(INDENT.length()).replaceAll("(?m)^ +$", "");
            text.replace(
                    start,
                    text.length(),
                    (start == 0 ? "" : "\n\n") + "public class " + type + " {\n" + members + "\n" + mainText + "}");
        } else {
            int end = offsets.of(owner.getEnd().orElseThrow());
            text.insert(end, "\n" + mainText);
            owner.getMethodsByName("main")
                    .forEach(old -> text.delete(
                            file.text()
                                            .lastIndexOf(
                                                    '}',
                                                    offsets.of(old.getBegin().orElseThrow()))
                                    + 1,
                            offsets.of(old.getEnd().orElseThrow()) + 1));
        }
        String imports = UsualImports.neededBy(text.toString());
        text.insert(start, start == 0 ? imports + "\n" : ("\n" + imports).stripTrailing());
        return new WholeProgram(
                Stream.concat(Stream.of(new SourceFile(name, text + "\n")), others.stream())
                        .toList(),
                main.inputs());
    }

    private static void makeStatic(TypeDeclaration<?> owner, TextOffsets offsets, StringBuilder text) {
        for (int i = owner.getMembers().size() - 1; i >= 0; i--) {
            BodyDeclaration<?> member = owner.getMember(i);
            if (member instanceof NodeWithModifiers<?> modified
                    && !modified.hasModifier(Modifier.Keyword.STATIC)
                    && !member.isRecordDeclaration()) {
                int at = offsets.of(member.getBegin().orElseThrow());
                Matcher access = Pattern.compile("(public|private|protected)\\s+")
                        .matcher(text)
                        .region(at, text.length());
                text.insert(access.lookingAt() ? access.end() : at, "static ");
            }
        }
    }
}
