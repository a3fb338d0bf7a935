package hanoi.source.call;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.TextOffsets;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fields and helpers of a model that only its hidden cases use. Nothing that students get may show them. */
public record HiddenData(Set<String> names, Set<Integer> lines) {
    public static HiddenData in(SourceFile source) {
        List<CaseComment> comments = CaseComment.allIn(source.text());
        Set<String> wanted = namesIn(comments.stream().filter(CaseComment::hidden));
        if (wanted.isEmpty()) {
            return new HiddenData(Set.of(), Set.of());
        }
        JavaSource parsed = new JavaSource(source);
        List<Node> members = parsed.tree.findAll(
                Node.class, node -> node instanceof FieldDeclaration || node instanceof MethodDeclaration);
        for (int known = 0; known < wanted.size(); ) {
            known = wanted.size();
            members.stream()
                    .filter(member -> wanted.contains(nameOf(member)))
                    .forEach(member -> wanted.addAll(CaseHelpers.namesIn(member.toString())));
        }
        Set<String> shown = namesIn(comments.stream().filter(comment -> !comment.hidden()));
        TextOffsets offsets = new TextOffsets(source.text());
        comments.forEach(comment -> CallLines.methodBelow(offsets.lineAt(comment.start()), parsed.methods())
                .ifPresent(marked -> shown.add(marked.getNameAsString())));
        members.stream()
                .map(HiddenData::nameOf)
                .filter(name -> !wanted.contains(name))
                .forEach(shown::add);
        for (int known = 0; known < shown.size(); ) {
            known = shown.size();
            members.stream()
                    .filter(member -> shown.contains(nameOf(member)))
                    .forEach(member -> shown.addAll(CaseHelpers.namesIn(member.toString())));
        }
        // A field of a class that the cases make objects of is used through those objects.
        List<Node> secret = members.stream()
                .filter(member -> !shown.contains(nameOf(member)))
                .filter(member -> !(member instanceof FieldDeclaration field)
                        || field.getVariable(0).getInitializer().isPresent())
                .toList();
        return new HiddenData(
                secret.stream().map(HiddenData::nameOf).collect(Collectors.toSet()),
                secret.stream()
                        .flatMap(member -> IntStream.rangeClosed(
                                        JavaSource.lineOf(member),
                                        member.getEnd().orElseThrow().line)
                                .boxed())
                        .collect(Collectors.toSet()));
    }

    private static Set<String> namesIn(Stream<CaseComment> comments) {
        return comments.filter(comment -> comment.kind() == CaseComment.Kind.CALL)
                .flatMap(comment -> CaseHelpers.namesIn(comment.text()).stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static String nameOf(Node member) {
        return member instanceof FieldDeclaration field
                ? field.getVariable(0).getNameAsString()
                : ((MethodDeclaration) member).getNameAsString();
    }

    /** The source with those lines blank, so that the others keep their numbers. */
    public static SourceFile blankedIn(SourceFile source) {
        Set<Integer> secret = in(source).lines();
        List<String> lines = List.of(source.text().split("\n", -1));
        return new SourceFile(
                source.name(),
                IntStream.range(0, lines.size())
                        .mapToObj(i -> secret.contains(i + 1) ? "" : lines.get(i))
                        .collect(Collectors.joining("\n")));
    }
}
