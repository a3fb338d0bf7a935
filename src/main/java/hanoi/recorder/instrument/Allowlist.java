package hanoi.recorder.instrument;

import hanoi.io.Resources;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.source.SourceTokens;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Limits a program to the parts of the JDK in allowed.txt. It guards against accidents, and is not a sandbox. */
final class Allowlist {
    private record Entry(boolean allows, Pattern members) {}

    private static final List<Entry> ENTRIES = load();

    /** A label of Swing's fetches what such a tag names. */
    private static final Pattern LOADS =
            Pattern.compile("(?i)<(img|link|object|frame|input)\\b|@import|url\\(|\\bbackground\\s*=");

    private Allowlist() {}

    /** Each thing that the program uses and may not, at the line of its first use. */
    static List<SourceProblem> forbiddenUses(ProgramClasses classes) {
        Map<String, SourceProblem> found = new LinkedHashMap<>();
        boolean hasWindows = classes.files().values().stream()
                .anyMatch(file ->
                        file.text().contains("javax.swing") || file.text().contains("java.awt"));
        for (CompiledMethod method : classes.methods()) {
            if ((method.node().access & Opcodes.ACC_NATIVE) != 0) {
                int line = new SourceTokens(method.file()).lineOf("native");
                String name = "the native method " + method.name();
                found.putIfAbsent(name, new SourceProblem(new SourceLine(method.file(), line), name));
            }
            for (AbstractInsnNode instruction : method.instructions()) {
                if (instruction instanceof LdcInsnNode constant
                        && hasWindows
                        && LOADS.matcher(String.valueOf(constant.cst)).find()) {
                    String name = "HTML that loads a file";
                    found.putIfAbsent(name, new SourceProblem(method.sourceLineOf(instruction), name));
                }
                ProgramClasses.usedBy(instruction)
                        .filter(member -> !(instruction instanceof MethodInsnNode && DialogCalls.hasStandIn(member)))
                        .forEach(member -> forbiddenName(member, classes)
                                .ifPresent(name -> found.putIfAbsent(
                                        name, new SourceProblem(method.sourceLineOf(instruction), name))));
            }
        }
        return List.copyOf(found.values());
    }

    private static Optional<String> forbiddenName(ProgramClasses.Member member, ProgramClasses classes) {
        String owner = classes.declaringClass(member);
        if (classes.has(owner) || classes.isStandIn(owner) || owner.startsWith("[")) {
            return Optional.empty();
        }
        String type = owner.replace('/', '.');
        String whole = type + "#" + member.name() + member.descriptor().replace('/', '.');
        boolean allowed = ENTRIES.stream()
                .filter(entry -> entry.members().matcher(whole).lookingAt())
                .findFirst()
                .map(Entry::allows)
                .orElse(false);
        if (allowed) {
            return Optional.empty();
        }
        return Optional.of(member.name().equals("<init>") ? type : type + "." + member.name());
    }

    private static List<Entry> load() {
        return Resources.text(Allowlist.class, "allowed.txt")
                .lines()
                .filter(line -> line.startsWith("+") || line.startsWith("-"))
                .map(line -> new Entry(
                        line.startsWith("+"), Pattern.compile(line.substring(2).replace(".", "\\."))))
                .toList();
    }
}
