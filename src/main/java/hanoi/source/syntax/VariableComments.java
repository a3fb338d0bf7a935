package hanoi.source.syntax;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithParameters;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.stmt.BlockStmt;
import hanoi.source.Lexemes;
import hanoi.source.TextOffsets;
import hanoi.trace.Variable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the comment that says what a variable is for. Where there is none, its purpose is empty. */
public record VariableComments(JavaSource source) {
    public String ofField(String type, String name) {
        for (SimpleName declared : declarations(source.tree, name)) {
            if (declared.getParentNode().flatMap(Node::getParentNode).orElse(null) instanceof FieldDeclaration field
                    && isDeclaredIn(field, type)) {
                return besideOrAbove(declared);
            }
        }
        return "";
    }

    /** The comments in one method; empty if the student did not write it, as with an enum's {@code valueOf}. */
    public Optional<InMethod> inMethod(String name, int firstLine, int parameters) {
        return source.method(name, firstLine, parameters).map(InMethod::new);
    }

    public record InMethod(Node method) {
        /** For a local variable that gets its first value on this line. */
        public String ofLocal(String name, int line) {
            List<SimpleName> earlier = declarations(method, name).stream()
                    .filter(declared -> JavaSource.lineOf(declared) <= line)
                    .toList();
            return earlier.isEmpty() ? "" : besideOrAbove(earlier.get(earlier.size() - 1));
        }

        /** The comment straight after the parameter, or else on its own line, or else in the method's Javadoc. */
        public String ofParameter(String name) {
            List<Parameter> parameters = ((NodeWithParameters<?>) method).getParameters();
            for (Parameter parameter : parameters) {
                JavaToken comment = commentAfter(parameter.getName());
                if (comment != null
                        && parameter.getNameAsString().equals(name)
                        && isAbout(comment, parameter, parameters)) {
                    return textOf(comment);
                }
            }
            JavaToken javadoc = codeOrCommentBefore(firstToken(method));
            Matcher tag = Pattern.compile("@param " + Pattern.quote(name) + " [-:]? ?(.*?)(?= @[a-z]|$)")
                    .matcher(javadoc == null ? "" : textOf(javadoc));
            return tag.find() ? tag.group(1) : "";
        }

        private boolean isAbout(JavaToken comment, Parameter parameter, List<Parameter> all) {
            JavaToken before = requireNonNull(codeOrCommentBefore(comment));
            int line = lineOf(comment);
            int bodyLine =
                    method.findFirst(BlockStmt.class).map(JavaSource::lineOf).orElse(line);
            boolean inHeader = line < bodyLine || Set.of(")", "{").contains(before.getText());
            boolean headerIsOneLine = JavaSource.lineOf(((NodeWithSimpleName<?>) method).getName()) == bodyLine;
            return before.equals(firstToken(parameter.getName()))
                    || (inHeader
                            && !headerIsOneLine
                            && all.stream()
                                            .filter(other -> JavaSource.lineOf(other.getName()) == line)
                                            .count()
                                    == 1);
        }
    }

    /** The lines on which a variable with this name is declared. */
    public List<Integer> linesDeclaring(String name) {
        return declarations(source.tree, name).stream().map(JavaSource::lineOf).toList();
    }

    /** A source without the comments that tell these variables' purposes. Its lines keep their numbers. */
    public String textWithout(List<Variable> variables, String text) {
        List<Variable> explained = variables.stream()
                .filter(variable -> !variable.purpose().isEmpty())
                .toList();
        Set<Integer> lines = explained.stream()
                .flatMap(variable -> linesDeclaring(variable.name()).stream())
                .collect(Collectors.toSet());
        TextOffsets offsets = new TextOffsets(text);
        StringBuilder rest = new StringBuilder();
        int from = 0;
        for (MatchResult comment : Lexemes.commentsIn(text)) {
            String part = comment.group();
            for (Variable variable : explained) {
                part = part.replaceFirst("((?://|\\*|@param \\S+)[ \\t]*)" + Pattern.quote(variable.purpose()), "$1…");
            }
            rest.append(text, from, comment.start())
                    .append(part.startsWith("//") && lines.contains(offsets.lineAt(comment.start())) ? "" : part);
            from = comment.end();
        }
        return rest.append(text, from, text.length()).toString();
    }

    private static List<SimpleName> declarations(Node within, String name) {
        return within.findAll(SimpleName.class, found -> {
            Node parent = found.getParentNode().orElseThrow();
            return found.getIdentifier().equals(name)
                    && (parent instanceof VariableDeclarator
                            || parent instanceof Parameter
                            || parent instanceof TypePatternExpr);
        });
    }

    /** The class of a compact source file has no name in the source, so any name fits it. */
    private static boolean isDeclaredIn(FieldDeclaration field, String type) {
        return field.getParentNode().orElseThrow() instanceof TypeDeclaration<?> owner
                && (owner.getNameAsString().equals(type)
                        || (owner instanceof ClassOrInterfaceDeclaration plain && plain.isCompact()));
    }

    private static String besideOrAbove(SimpleName name) {
        JavaToken beside = commentAfter(name);
        if (beside != null) {
            return textOf(beside);
        }
        JavaToken token = firstToken(name);
        while (token != null && !token.getCategory().isComment()) {
            token = codeOrCommentBefore(token);
        }
        if (token == null || token.getRange().orElseThrow().end.line < JavaSource.lineOf(name) - 1) {
            return "";
        }
        // A comment at the end of the line above is about that line.
        JavaToken before = codeOrCommentBefore(token);
        return before != null && !before.getCategory().isComment() && lineOf(before) == lineOf(token)
                ? ""
                : textOf(token);
    }

    /** The first comment after a name on its line. */
    private static @Nullable JavaToken commentAfter(SimpleName name) {
        JavaToken token = firstToken(name);
        while (token != null && !token.getCategory().isComment()) {
            token = token.getCategory().isEndOfLine()
                    ? null
                    : token.getNextToken().orElse(null);
        }
        return token;
    }

    private static @Nullable JavaToken codeOrCommentBefore(JavaToken token) {
        JavaToken before = token.getPreviousToken().orElse(null);
        while (before != null && before.getCategory().isWhitespace()) {
            before = before.getPreviousToken().orElse(null);
        }
        return before;
    }

    private static JavaToken firstToken(Node node) {
        return node.getTokenRange().orElseThrow().getBegin();
    }

    private static int lineOf(JavaToken token) {
        return token.getRange().orElseThrow().begin.line;
    }

    /** On one line, and without its slashes and stars. */
    private static String textOf(JavaToken comment) {
        return comment.getText()
                .replaceAll("^/[/*]++|\\*++/$|(?m)^[ \\t]*+\\*++(?!/)", "")
                .replaceAll("\\s+", " ")
                .strip();
    }
}
