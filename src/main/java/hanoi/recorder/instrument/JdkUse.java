package hanoi.recorder.instrument;

import hanoi.source.SourceProblem;
import hanoi.source.call.TypedCall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * What a program takes from the JDK that makes one run differ from the next.
 *
 * @param keepsState whether the JDK would remember something of its run, such as how many threads it has named
 * @param randomOrClock its first use of random numbers or of the clock
 * @param listens whether it asks for the mouse, a button or a key
 */
public record JdkUse(boolean keepsState, Optional<SourceProblem> randomOrClock, boolean listens) {
    static final JdkUse NONE = new JdkUse(false, Optional.empty(), false);

    private static final Pattern LISTENS = Pattern.compile(
            "java[\\w/]+#add(?!Window)\\w+Listener|[\\w/]*StdDraw#(isMousePressed|mousePressed|hasNextKeyTyped|isKeyPressed)");

    private static final Pattern KEEPS_STATE = Pattern.compile(String.join(
            "|",
            "java/lang/(IO#read|Thread(\\$\\w+)*#(?!sleep))",
            "javax/swing/UIManager#put",
            "java/util/(Timer#|logging/|\\w+#setDefault\\()",
            "java/util/concurrent/(\\w*(Executor|ForkJoin|Future|Recursive|Publisher|Scope)\\w*#)",
            "java/[\\w/]+#(parallel|register)"));

    private static final Pattern CHANCE = Pattern.compile(String.join(
            "|",
            "java/lang/((Strict)?Math#random|System#(currentTimeMillis|nanoTime))",
            "java/util/((Splittable)?Random|Date|GregorianCalendar)#<init>\\(\\)",
            "java/util/(Collections#shuffle\\(Ljava/util/List;\\)|UUID#randomUUID|Calendar#getInstance)",
            "java/util/(concurrent/ThreadLocalRandom#|random/\\w+#(getDefault|of)\\()",
            "java/security/SecureRandom#",
            "java/time/[\\w/]+#(now\\(|system)",
            "([\\w/]+/)?StdRandom#"));

    /** A trusted program may use anything, so nothing is known about what it leaves behind. */
    static JdkUse of(ProgramClasses classes, CallGraph graph, boolean usesForbiddenParts) {
        Set<CompiledMethod> notRun = onlyInMain(classes, graph);
        boolean keepsState = usesForbiddenParts;
        boolean listens = false;
        List<SourceProblem> chances = new ArrayList<>();
        for (CompiledMethod method : classes.methods()) {
            for (AbstractInsnNode instruction : method.instructions()) {
                for (ProgramClasses.Member member :
                        ProgramClasses.usedBy(instruction).toList()) {
                    String owner = classes.declaringClass(member);
                    String whole = owner + "#" + member.name() + member.descriptor();
                    keepsState |= KEEPS_STATE.matcher(whole).lookingAt();
                    listens |= LISTENS.matcher(whole).lookingAt();
                    if (CHANCE.matcher(whole).lookingAt() && !notRun.contains(method)) {
                        String type = TypeNames.simple(owner);
                        String name =
                                member.name().equals("<init>") ? "new " + type + "()" : type + "." + member.name();
                        chances.add(new SourceProblem(method.sourceLineOf(instruction), name));
                    }
                }
            }
        }
        return new JdkUse(keepsState, chances.stream().findFirst(), listens);
    }

    /** The methods that only main reaches, if a typed call runs instead of main. Without a typed call, the set is empty. */
    private static Set<CompiledMethod> onlyInMain(ProgramClasses classes, CallGraph graph) {
        if (classes.methods().stream().noneMatch(method -> method.name().equals(TypedCall.METHOD))) {
            return Set.of();
        }
        Set<CompiledMethod> inMain = new HashSet<>();
        Set<CompiledMethod> elsewhere = new HashSet<>();
        for (CompiledMethod method : classes.methods()) {
            boolean isMain = method.name().equals("main");
            if (isMain || method.isInitializer() || method.name().equals(TypedCall.METHOD)) {
                (isMain ? inMain : elsewhere).add(method);
                (isMain ? inMain : elsewhere).addAll(graph.reachedFrom(method));
            }
        }
        inMain.removeAll(elsewhere);
        return inMain;
    }
}
