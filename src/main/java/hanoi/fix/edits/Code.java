package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.TextOffsets;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** One parsed source, with the text and the place of each node. */
public final class Code {
    public final SourceFile file;
    final JavaSource source;
    private final TextOffsets offsets;

    public Code(SourceFile file) {
        this.file = file;
        source = new JavaSource(file);
        offsets = new TextOffsets(file.text());
    }

    public List<MethodDeclaration> methods() {
        return source.methods();
    }

    public int start(Node node) {
        return offsets.of(node.getBegin().orElseThrow());
    }

    /** The offset just after it. */
    public int end(Node node) {
        return offsets.of(node.getEnd().orElseThrow()) + 1;
    }

    public int lineAt(int offset) {
        return offsets.lineAt(offset);
    }

    public String text(Node node) {
        return file.text().substring(start(node), end(node));
    }

    Change replacing(Node node, String text) {
        return new Change(this, start(node), end(node), text);
    }

    /** The text of a node, with other text for some of the nodes inside it. Those must not overlap. */
    String textWith(Node node, Map<Node, String> others) {
        StringBuilder text = new StringBuilder(text(node));
        others.entrySet().stream()
                .sorted(Comparator.comparingInt(other -> -start(other.getKey())))
                .forEach(other -> text.replace(
                        start(other.getKey()) - start(node), end(other.getKey()) - start(node), other.getValue()));
        return text.toString();
    }

    /** What parts a statement from the one before it: a line break and its indentation, or else a space. */
    String spaceBefore(Node statement) {
        String before =
                file.text().substring(file.text().lastIndexOf('\n', start(statement) - 1) + 1, start(statement));
        return before.isBlank() ? "\n" + before : " ";
    }
}
