package hanoi.exercise;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Modifier;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import hanoi.source.Fragment;
import hanoi.source.Lexemes;
import hanoi.source.SourceTokens;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.SampleCall;
import hanoi.source.call.UsualImports;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What an answer may need from a model solution: the classes that were handed out, and the helpers that build the cases. */
public final class GivenCode {

    private static final Pattern IMPORT = Pattern.compile("\\bimport\\b[^;]*;");

    public static final GivenCode NONE = new GivenCode(List.of(), List.of());

    private final List<MethodDeclaration> marked;

    /** The source of each class that holds no marked method, without its package, by its name. */
    private final Map<String, String> classes = new LinkedHashMap<>();

    GivenCode(List<JavaSource> trees, List<MethodDeclaration> marked) {
        this.marked = marked;
        for (JavaSource source : trees) {
            for (TypeDeclaration<?> type : source.tree.getTypes()) {
                addClasses(type, source.tree);
            }
        }
    }

    private void addClasses(TypeDeclaration<?> type, CompilationUnit file) {
        boolean holdsAnswer =
                type.findFirst(MethodDeclaration.class, this::isMarked).isPresent();
        if (holdsAnswer) {
            for (BodyDeclaration<?> member : type.getMembers()) {
                if (member instanceof TypeDeclaration<?> nested) {
                    addClasses(nested, file);
                }
            }
            return;
        }
        // The class around a nested class may use its private parts, so an answer may too.
        String text = type.toString();
        String open = type.isNestedType() ? CaseHelpers.renamed(text, Map.of("private", "")) : text;
        String imports = file.getImports().stream()
                .map(each -> each.toString().strip() + "\n")
                .collect(Collectors.joining());
        String declared = open.replaceFirst("^(?:\\s*+(?:public|protected|static)\\b)*+\\s*+", "");
        Set<String> names = CaseHelpers.namesIn(declared);
        classes.put(
                type.getNameAsString(),
                imports + CaseHelpers.renamed(declared, imports.isEmpty() ? fullNamesOf(names, file) : Map.of())
                        + "\n");
    }

    /** A method that overrides a marked one is part of the answer too, and so is a main. */
    private boolean isMarked(MethodDeclaration method) {
        return method.getBody().isPresent()
                && (method.getNameAsString().equals("main")
                        || marked.stream()
                                .anyMatch(each -> each.getName().equals(method.getName())
                                        && each.getParameters().size()
                                                == method.getParameters().size()));
    }

    /** The given classes that an answer lacks and needs. {@code namesInCases} are the names that the cases and their helpers use. */
    public List<SourceFile> classesFor(List<SourceFile> answer, Supplier<Set<String>> namesInCases) {
        if (classes.isEmpty()) {
            return List.of();
        }
        List<SourceTokens> tokens = answer.stream().map(SourceTokens::new).toList();
        Set<String> used = new HashSet<>(namesInCases.get());
        answer.forEach(source -> used.addAll(CaseHelpers.namesIn(source.text())));
        Set<String> missing = new LinkedHashSet<>(classes.keySet());
        tokens.forEach(source -> missing.removeAll(source.declaredTypes()));
        String inPackage = tokens.get(0).packageName();
        List<SourceFile> added = new ArrayList<>();
        for (Optional<String> next = firstOf(missing, used); next.isPresent(); next = firstOf(missing, used)) {
            String text = requireNonNull(classes.get(next.get()));
            added.add(new SourceFile(
                    next.get() + ".java", (inPackage.isEmpty() ? "" : "package " + inPackage + ";\n\n") + text));
            used.addAll(CaseHelpers.namesIn(text));
            missing.remove(next.get());
        }
        return added;
    }

    private static Optional<String> firstOf(Set<String> missing, Set<String> used) {
        return missing.stream().filter(used::contains).findFirst();
    }

    /**
     * An answer that is only methods, put into the model's class in place of the model's own. The lines keep their numbers.
     * Empty if the answer has a class of its own.
     */
    public Optional<SourceFile> inTheModelsClass(SourceFile answer) {
        if (marked.isEmpty() || Fragment.of(answer, new SourceTokens(answer)).isEmpty()) {
            return Optional.empty();
        }
        TypeDeclaration<?> owner = MethodFinder.ownerOf(marked.get(0));
        TypeDeclaration<?> rest = owner.clone();
        Set<String> left = new HashSet<>(Set.of("main"));
        marked.forEach(method -> left.add(method.getNameAsString()));
        new JavaSource(answer).methods().forEach(method -> left.add(method.getNameAsString()));
        Set<String> solution = new HashSet<>(left);
        addWhatTheyUse(solution, membersOf(owner));
        rest.getMethods().stream()
                .filter(method -> solution.contains(method.getNameAsString()) && SampleCall.callsItself(method))
                .forEach(method -> left.add(method.getNameAsString()));
        // What calls a method that is left out may not compile.
        for (int known = 0; known < left.size(); ) {
            known = left.size();
            rest.getMethods().stream()
                    .filter(method -> !Collections.disjoint(left, CaseHelpers.namesIn(method.toString())))
                    .forEach(method -> left.add(method.getNameAsString()));
        }
        rest.getMethods().stream()
                .filter(method -> left.contains(method.getNameAsString()))
                .forEach(Node::remove);
        String members =
                rest.getMembers().stream().map(member -> "\n" + member + "\n").collect(Collectors.joining());
        members = CaseHelpers.renamed(
                members,
                fullNamesOf(
                        CaseHelpers.namesIn(members),
                        owner.findCompilationUnit().orElseThrow()));
        if (owner.getNameAsString().contains("$")) {
            // The model has no class around it either.
            return Optional.of(new SourceFile(answer.name(), answer.text() + "\n" + members));
        }
        int start = IMPORT.matcher(Lexemes.blanked(answer.text()))
                .results()
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0);
        String header = rest.setMembers(new NodeList<>())
                .toString()
                .replaceAll("\\s+", " ")
                .replaceFirst("}\\s*$", "");
        return Optional.of(new SourceFile(
                answer.name(),
                new StringBuilder(answer.text()).insert(start, "import java.util.*; " + header) + "\n" + members
                        + "}\n"));
    }

    /** What the cases and the checker of the part with this index use. It must be a method's. */
    public CaseHelpers helpersOf(int index, ExercisePart part) {
        MethodDeclaration method = marked.get(index);
        Map<String, String> members = membersOf(MethodFinder.ownerOf(method));
        Set<String> needed = new HashSet<>(Set.of(part.rules().checker()));
        part.cases()
                .forEach(each -> needed.addAll(CaseHelpers.namesIn(
                        each.call().receiver() + " " + each.call().arguments())));
        addWhatTheyUse(needed, members);
        Set<String> shared = new HashSet<>();
        if (!needed.contains(part.name())) {
            shared.add(part.name());
            addWhatTheyUse(shared, members);
        }
        members.keySet().retainAll(needed);
        return new CaseHelpers(
                members,
                shared,
                fullNamesOf(needed, method.findCompilationUnit().orElseThrow()));
    }

    private static void addWhatTheyUse(Set<String> names, Map<String, String> members) {
        for (int known = 0; known < names.size(); ) {
            known = names.size();
            members.forEach((name, code) -> names.addAll(names.contains(name) ? CaseHelpers.namesIn(code) : Set.of()));
        }
    }

    /** Each field and method as a static member. A block that fills a field goes with that field. */
    private static Map<String, String> membersOf(TypeDeclaration<?> owner) {
        Map<String, String> members = new LinkedHashMap<>();
        for (BodyDeclaration<?> member : owner.getMembers()) {
            BodyDeclaration<?> copy = member.clone();
            copy.findAll(TextBlockLiteralExpr.class)
                    .forEach(block -> block.replace(new StringLiteralExpr().setString(block.asString())));
            if (copy instanceof MethodDeclaration method) {
                method.setModifiers(Modifier.Keyword.STATIC).getAnnotations().clear();
                members.merge(method.getNameAsString(), method.toString(), String::concat);
            } else if (copy instanceof FieldDeclaration field) {
                for (VariableDeclarator variable : field.getVariables()) {
                    members.put(
                            variable.getNameAsString(),
                            "static " + variable.getType() + " " + variable.getName()
                                    + variable.getInitializer()
                                            .map(value -> " = " + value)
                                            .orElse("") + ";");
                }
            } else if (copy instanceof InitializerDeclaration block && block.isStatic()) {
                Set<String> filled = CaseHelpers.namesIn(block.toString());
                members.keySet().stream()
                        .filter(name -> filled.contains(name)
                                && owner.getFieldByName(name).isPresent())
                        .reduce((first, last) -> last)
                        .ifPresent(name -> members.merge(name, block.toString(), String::concat));
            }
        }
        members.replaceAll((name, code) -> code.replaceAll("\\R", " "));
        return members;
    }

    /** The JDK's classes among these names, since an answer does not have the model's imports. */
    private static Map<String, String> fullNamesOf(Set<String> names, CompilationUnit file) {
        Map<String, String> full = new HashMap<>();
        List<String> packages = new ArrayList<>(UsualImports.PACKAGES);
        for (ImportDeclaration each : file.getImports()) {
            if (!each.isAsterisk()) {
                full.put(each.getName().getIdentifier(), each.getNameAsString());
            } else if (!each.isStatic()) {
                packages.add(each.getNameAsString());
            }
        }
        for (String name : names) {
            packages.stream()
                    .filter(inPackage -> UsualImports.isClass(inPackage + "." + name))
                    .findFirst()
                    .ifPresent(inPackage -> full.putIfAbsent(name, inPackage + "." + name));
        }
        full.keySet().retainAll(names);
        file.walk(TypeDeclaration.class, own -> full.remove(own.getNameAsString()));
        return full;
    }
}
