package hanoi.source.mend;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import hanoi.source.SourceTokens;
import hanoi.source.syntax.JavaSource;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A class whose objects link to their own kind, and how an online judge writes them: a list as {@code [1, 2, 3]}, and a tree level by level, as
 * {@code [6, 1, 9, null, 2]}.
 *
 * @param type as a parameter has it
 * @param links the field to the next node, or those to the left and the right one
 */
public record NodeClass(ClassOrInterfaceType type, TypeDeclaration<?> declaration, String value, List<String> links) {
    private static final List<String> USUAL_NAMES = List.of("TreeNode", "ListNode", "Node");
    private static final List<String> USUAL_VALUES = List.of("val", "data", "value", "key", "item", "info");
    private static final Pattern LINK_BACK = Pattern.compile("prev\\w*|parent|random");

    /** A class that a program uses and does not have. */
    public record Supplied(SourceFile file, SourceFix repair) {}

    /** Empty if the type is no class of the program with one value, and one or two links. */
    public static Optional<NodeClass> of(Type type, List<JavaSource> trees) {
        if (!(type instanceof ClassOrInterfaceType named)) {
            return Optional.empty();
        }
        for (Node node : trees.stream()
                .flatMap(source -> source.tree.findAll(Node.class).stream())
                .toList()) {
            if (node instanceof TypeDeclaration<?> declared
                    && declared.getName().equals(named.getName())) {
                Map<String, Type> fields = fieldsOf(declared);
                List<String> links = fields.keySet().stream()
                        .filter(name -> isOwn(requireNonNull(fields.get(name)), named)
                                && !LINK_BACK.matcher(name).matches())
                        .sorted(Comparator.comparing(name -> name.startsWith("right")))
                        .toList();
                Optional<String> value = fields.keySet().stream()
                        .filter(name -> !isOwn(requireNonNull(fields.get(name)), named))
                        .findFirst();
                return value.filter(any -> links.size() == 1 || links.size() == 2)
                        .map(name -> new NodeClass(named, declared, name, links));
            }
        }
        return Optional.empty();
    }

    private static Map<String, Type> fieldsOf(TypeDeclaration<?> declared) {
        Map<String, Type> fields = new LinkedHashMap<>();
        if (declared instanceof RecordDeclaration record) {
            record.getParameters().forEach(part -> fields.put(part.getNameAsString(), part.getType()));
        }
        declared.getFields().stream()
                .filter(field -> !field.isStatic())
                .flatMap(field -> field.getVariables().stream())
                .forEach(variable -> fields.put(variable.getNameAsString(), variable.getType()));
        return fields;
    }

    private static boolean isOwn(Type type, ClassOrInterfaceType node) {
        return type instanceof ClassOrInterfaceType named && named.getName().equals(node.getName());
    }

    /** The Java that makes these nodes. It is a {@code switch}, the one expression that may have statements in it. */
    public String javaFor(List<Expression> items) {
        List<String> values = new ArrayList<>();
        List<List<String>> children = new ArrayList<>();
        // After the first, the items fill the links of the nodes so far, in their order.
        for (int i = 0; i < items.size() && i <= values.size() * links.size(); i++) {
            boolean isNode = !items.get(i).isNullLiteralExpr();
            if (i > 0) {
                children.get((i - 1) / links.size())
                        .set((i - 1) % links.size(), isNode ? nameOf(values.size()) : "null");
            }
            if (isNode) {
                values.add(items.get(i).toString());
                children.add(new ArrayList<>(Collections.nCopies(links.size(), "null")));
            }
        }
        if (values.size()
                < items.stream().filter(item -> !item.isNullLiteralExpr()).count()) {
            throw new UserError(
                    "In " + items + ", there is no node left for " + items.get(items.size() - 1) + " to hang from.");
        }
        StringBuilder code = new StringBuilder("switch (0) { default -> { ");
        for (int node = values.size() - 1; node >= 0; node--) {
            code.append(statementsFor(nameOf(node), values.get(node), children.get(node)));
        }
        return values.isEmpty() ? "(" + type + ") null" : code + "yield " + nameOf(0) + "; } }";
    }

    private static String nameOf(int node) {
        return "node$" + node;
    }

    /** The Java statements that create one node. They call the constructor with the most parameters, and then set the other fields. */
    private String statementsFor(String node, String item, List<String> children) {
        Map<String, String> unset = new LinkedHashMap<>(Map.of(value, item));
        IntStream.range(0, links.size()).forEach(link -> unset.put(links.get(link), children.get(link)));
        List<String> arguments = new ArrayList<>();
        for (Parameter parameter : longestConstructor()) {
            String name = parameter.getNameAsString();
            String field = isOwn(parameter.getType(), type)
                    ? links.stream().filter(unset::containsKey).findFirst().orElse("")
                    : value;
            String key = unset.containsKey(name) ? name : field;
            arguments.add(
                    LINK_BACK.matcher(name).matches() ? "null" : Objects.requireNonNullElse(unset.remove(key), "null"));
        }
        StringBuilder code =
                new StringBuilder(type + " " + node + " = new " + type + "(" + String.join(", ", arguments) + "); ");
        unset.forEach(
                (field, text) -> code.append(text.equals("null") ? "" : node + "." + field + " = " + text + "; "));
        return code.toString();
    }

    private List<Parameter> longestConstructor() {
        if (declaration instanceof RecordDeclaration record) {
            return record.getParameters();
        }
        return declaration.getConstructors().stream()
                .<List<Parameter>>map(ConstructorDeclaration::getParameters)
                .filter(parameters -> parameters.stream()
                                .filter(each -> !isOwn(each.getType(), type))
                                .count()
                        <= 1)
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    /** The usual node classes that these sources use as types, and neither declare nor import. */
    public static List<Supplied> missingFrom(List<SourceTokens> sources) {
        Predicate<String> usesField = field -> sources.stream().anyMatch(source -> source.contains(".", field));
        List<Supplied> supplied = new ArrayList<>();
        for (String name : USUAL_NAMES) {
            SourceTokens user = sources.stream()
                    .filter(source -> source.contains("(", name) || source.contains(",", name))
                    .findFirst()
                    .orElse(null);
            boolean isTree = name.equals("TreeNode") || (name.equals("Node") && usesField.test("left"));
            if (user != null
                    && (isTree || name.equals("ListNode") || usesField.test("next"))
                    && sources.stream()
                            .noneMatch(source ->
                                    source.declaredTypes().contains(name) || source.contains(".", name, ";"))) {
                String value =
                        USUAL_VALUES.stream().filter(usesField).findFirst().orElse(USUAL_VALUES.get(0));
                supplied.add(
                        supply(name, user.packageName(), value, isTree ? List.of("left", "right") : List.of("next")));
            }
        }
        return supplied;
    }

    private static Supplied supply(String name, String inPackage, String value, List<String> links) {
        String text = """
                %1$sclass %2$s {
                    int %3$s;
                    %2$s %4$s;

                    %2$s() {}

                    %2$s(int %3$s) {
                        this.%3$s = %3$s;
                    }

                    %2$s(int %3$s, %5$s) {
                        this.%3$s = %3$s;
                %6$s    }
                }
                """.formatted(
                        inPackage.isEmpty() ? "" : "package " + inPackage + ";\n\n",
                        name,
                        value,
                        String.join(", ", links),
                        links.stream().map(link -> name + " " + link).collect(joining(", ")),
                        links.stream()
                                .map(link -> "        this." + link + " = " + link + ";\n")
                                .collect(joining()));
        return new Supplied(
                new SourceFile(name + ".java", text),
                new SourceFix(
                        SourceFix.Kind.NODE_CLASS,
                        name,
                        "the fields " + value + ", " + String.join(", ", links),
                        List.of(),
                        ""));
    }
}
