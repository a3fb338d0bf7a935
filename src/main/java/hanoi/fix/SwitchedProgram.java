package hanoi.fix;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import hanoi.fix.edits.Change;
import hanoi.fix.edits.Code;
import hanoi.fix.edits.Edit;
import hanoi.recorder.instrument.MeteredProgram;
import hanoi.source.Fragment;
import hanoi.source.SourceProblem;
import hanoi.source.TextOffsets;
import hanoi.subject.CaseProgram;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A program that holds many edits at once, each behind a switch, so that one compile serves them all. A statement becomes
 * {@code if (isOn(7, 8)) { if (isOn(7, 7)) { edit 7 } else { edit 8 } } else { the statement }}.
 */
final class SwitchedProgram {
    /** The first compile finds wrong types, and the second finds code that cannot be reached. */
    private static final int MAX_COMPILES = 4;

    /** Other text for a site. */
    private record Choice(Code code, Site site, String text) {}

    /** Text to put into a source. At one offset, the lower rank comes first. */
    private record Insertion(int offset, int rank, String text) {}

    private static final Pattern MARK = Pattern.compile("^/\\*choice (\\d+)\\*/");

    private final CaseProgram original;
    private final Map<Code, List<Site>> sites = new HashMap<>();
    private final Map<Edit, List<Choice>> choicesOf = new LinkedHashMap<>();
    private final List<Choice> numbered = new ArrayList<>();
    private final Map<Choice, Integer> numbers = new HashMap<>();

    /** Empty if no edit could be compiled. */
    final Optional<CaseProgram> program;

    SwitchedProgram(CaseProgram original, List<Edit> edits) {
        this.original = original;
        edits.forEach(edit -> choicesFor(edit).ifPresent(choices -> choicesOf.put(edit, choices)));
        program = compile();
    }

    /** Those that compile, in their order. */
    List<Edit> edits() {
        return program.isEmpty() ? List.of() : List.copyOf(choicesOf.keySet());
    }

    List<Integer> switchesOf(Edit edit) {
        return requireNonNull(choicesOf.get(edit)).stream().map(numbers::get).toList();
    }

    private Optional<List<Choice>> choicesFor(Edit edit) {
        List<Choice> choices = new ArrayList<>();
        for (Change change : edit.changes()) {
            Choice choice = choiceFor(change).orElse(null);
            if (choice == null) {
                return Optional.empty();
            }
            if (choices.stream()
                    .anyMatch(other -> other.code.equals(choice.code) && other.site.overlaps(choice.site))) {
                return asOneChange(edit).flatMap(this::choiceFor).map(List::of);
            }
            choices.add(choice);
        }
        return Optional.of(choices);
    }

    private static Optional<Change> asOneChange(Edit edit) {
        Code code = edit.changes().get(0).code();
        int start = edit.changes().stream().mapToInt(Change::start).min().orElseThrow();
        int end = edit.changes().stream().mapToInt(Change::end).max().orElseThrow();
        return edit.changes().stream().allMatch(change -> change.code().equals(code))
                ? Optional.of(new Change(code, start, end, Change.applied(edit.changes(), start, end)))
                : Optional.empty();
    }

    private Optional<Choice> choiceFor(Change change) {
        Code code = change.code();
        if (change.start() == change.end()) {
            return Optional.of(
                    new Choice(code, new Site(Site.Shape.GAP, change.start(), change.end(), ""), change.text()));
        }
        return sites
                .computeIfAbsent(
                        code,
                        any -> code.methods().stream()
                                .flatMap(method -> Site.allIn(method.getBody().orElseThrow(), code).stream())
                                .toList())
                .stream()
                .filter(site -> site.holds(change))
                .findFirst()
                .map(site -> new Choice(
                        code, site, site.variable() + Change.applied(List.of(change), site.start(), site.end())));
    }

    /** Drops the choices that have an error, and tries again. */
    private Optional<CaseProgram> compile() {
        for (int round = 0; round < MAX_COMPILES && !choicesOf.isEmpty(); round++) {
            CaseProgram compiled = original.withTexts(texts());
            if (compiled.compiles()) {
                return Optional.of(compiled);
            }
            Set<Choice> refused = new HashSet<>();
            Map<SourceFile, List<String>> lines = new HashMap<>();
            for (SourceProblem error : compiled.compiled().errors()) {
                List<String> text = lines.computeIfAbsent(
                        error.line().file(), file -> file.text().lines().toList());
                choiceAt(text, error.line().number()).ifPresent(refused::add);
            }
            if (!choicesOf.values().removeIf(choices -> choices.stream().anyMatch(refused::contains))) {
                break;
            }
        }
        return Optional.empty();
    }

    /** Each line of a choice starts with its number. */
    private Optional<Choice> choiceAt(List<String> lines, int number) {
        Matcher mark = MARK.matcher(number < 1 || number > lines.size() ? "" : lines.get(number - 1));
        return mark.find() ? Optional.of(numbered.get(Integer.parseInt(mark.group(1)))) : Optional.empty();
    }

    private List<SourceFile> texts() {
        Map<Code, Map<Site, Set<Choice>>> bySite = new LinkedHashMap<>();
        choicesOf.values().stream()
                .flatMap(List::stream)
                .forEach(choice -> bySite.computeIfAbsent(choice.code, any -> new LinkedHashMap<>())
                        .computeIfAbsent(choice.site, any -> new LinkedHashSet<>())
                        .add(choice));
        numbered.clear();
        List<SourceFile> texts = new ArrayList<>(original.texts());
        bySite.forEach((code, its) -> {
            int file = original.compiled().sources().indexOf(code.file);
            String switches = "Switches$" + file;
            List<Insertion> insertions = new ArrayList<>();
            its.forEach(
                    (site, choices) -> addSwitch(site, choices, switches + "." + MeteredProgram.SWITCH, insertions));
            String stub = "\nclass " + switches + " { static boolean " + MeteredProgram.SWITCH
                    + "(int first, int last) { return false; } }\n";
            texts.set(
                    file,
                    new SourceFile(
                            code.file.name(), withSwitches(texts.get(file).text(), code, insertions) + stub));
        });
        return texts;
    }

    private void addSwitch(Site site, Set<Choice> choices, String isOn, List<Insertion> insertions) {
        int first = numbered.size();
        for (Choice choice : choices) {
            numbers.put(choice, numbered.size());
            numbered.add(choice);
        }
        int last = numbered.size() - 1;
        String test = isOn + "(" + first + ", " + last + ")";
        String tree = treeOf(first, last, isOn);
        // What closes comes before what opens, and an outer site encloses an inner one.
        int size = site.end() - site.start();
        int opens = Integer.MAX_VALUE - size;
        int closes = Integer.MIN_VALUE + size;
        switch (site.shape()) {
            case GAP -> insertions.add(new Insertion(site.start(), 0, " if (" + test + ") " + tree + " "));
            case VALUE ->
                insertions.add(
                        new Insertion(site.start(), opens, "; if (" + test + ") " + tree + " else " + site.variable()));
            case TEST -> {
                insertions.add(new Insertion(site.start(), opens, test + " ? " + tree + " : ("));
                insertions.add(new Insertion(site.end(), closes, ")"));
            }
            case STATEMENT -> {
                insertions.add(new Insertion(site.start(), opens, "{ if (" + test + ") " + tree + " else "));
                insertions.add(new Insertion(site.end(), closes, " }"));
            }
        }
    }

    /** Finds the choice that is on by halving, so that a run is hardly slower than a plain one. */
    private String treeOf(int first, int last, String isOn) {
        boolean isTest = numbered.get(first).site.shape() == Site.Shape.TEST;
        String inner;
        if (first == last) {
            // The two signs make a test of the wrong type an error on its own line.
            String text = isTest ? "!!(" + numbered.get(first).text + ")" : numbered.get(first).text;
            inner = ("\n" + text).replace("\n", "\n/*choice " + first + "*/") + "\n";
        } else {
            int middle = (first + last) / 2;
            inner = (isTest ? "%s(%s, %s) ? %s : %s" : "if (%s(%s, %s)) %s else %s")
                    .formatted(isOn, first, middle, treeOf(first, middle, isOn), treeOf(middle + 1, last, isOn));
        }
        return isTest ? "(" + inner + ")" : "{" + inner + "}";
    }

    /** The compiler's text has more in it than the source, but the same bodies on the same lines. */
    private static String withSwitches(String compiled, Code code, List<Insertion> insertions) {
        StringBuilder text = new StringBuilder(compiled);
        TextOffsets lines = new TextOffsets(compiled);
        boolean isFragment = compiled.contains("class " + Fragment.CLASS);
        List<MethodDeclaration> methods = new ArrayList<>(code.methods());
        methods.sort(Comparator.comparingInt(method -> -code.start(method)));
        for (MethodDeclaration method : methods) {
            BlockStmt body = method.getBody().orElseThrow();
            List<Insertion> inside = new ArrayList<>(insertions);
            inside.removeIf(each -> each.offset < code.start(body) || each.offset > code.end(body));
            String old = code.text(body);
            int lineStart = lines.of(new com.github.javaparser.Position(code.lineAt(code.start(body)), 1));
            boolean losesThis = isFragment && compiled.indexOf(old, lineStart) < 0;
            int at = compiled.indexOf(losesThis ? withoutThis(old) : old, lineStart);
            if (!inside.isEmpty() && at >= 0) {
                String switched = bodyWith(inside, body, code);
                text.replace(at, at + old.length(), losesThis ? withoutThis(switched) : switched);
            }
        }
        return text.toString();
    }

    private static String withoutThis(String code) {
        return code.replace("this.", Fragment.CLASS + ".");
    }

    /** An edit may skip a return or an assignment. That must cost only that edit, so no such error is left to the compiler. */
    private static String bodyWith(List<Insertion> insertions, BlockStmt body, Code code) {
        for (VariableDeclarator variable : body.findFirst(LambdaExpr.class).isPresent()
                ? List.<VariableDeclarator>of()
                : body.findAll(VariableDeclarator.class)) {
            if (variable.getInitializer().isEmpty()
                    && variable.getParentNode().orElseThrow() instanceof VariableDeclarationExpr declaration
                    && !declaration.isFinal()
                    && declaration.getParentNode().orElseThrow() instanceof ExpressionStmt) {
                String zero = variable.getType().asString().equals("boolean") ? "false" : "0";
                insertions.add(new Insertion(
                        code.end(variable), 0, " = " + (variable.getType().isPrimitiveType() ? zero : "null")));
            }
        }
        insertions.sort(Comparator.comparingInt(Insertion::offset).thenComparingInt(Insertion::rank));
        StringBuilder text = new StringBuilder("{ if (true) ");
        int done = code.start(body);
        for (Insertion insertion : insertions) {
            text.append(code.file.text(), done, insertion.offset).append(insertion.text);
            done = insertion.offset;
        }
        text.append(code.file.text(), done, code.end(body));
        boolean isVoid = ((MethodDeclaration) body.getParentNode().orElseThrow())
                .getType()
                .isVoidType();
        return text + (isVoid ? " }" : " throw new Error(); }");
    }
}
