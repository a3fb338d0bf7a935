package hanoi.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jdi.AbsentInformationException;
import com.sun.jdi.ArrayReference;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.ClassType;
import com.sun.jdi.Field;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.StringReference;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.LocatableEvent;
import com.sun.jdi.event.VMDisconnectEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.StepRequest;
import hanoi.source.compile.CompileResult;
import hanoi.source.compile.Compilers;
import hanoi.trace.SourceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;

/** Steps a program called Student line by line with the JDK's debugger. It shares no code with the recorder. */
public final class Debugger {
    static final int DEPTH_SHOWN = 3;

    /** The debugger stops before a line, and again in the middle of it when a call returns. */
    public record Stop(
            int depth,
            String method,
            int line,
            boolean isFirstInstruction,
            Map<String, String> variables,
            Map<String, String> statics) {}

    public record Run(List<Stop> stops, String output) {}

    private Debugger() {}

    public static Run step(String source, Compilers compiler, Path folder, int maxStops) throws Exception {
        for (CompileResult.ClassFile file : compiler.compile(List.of(new SourceFile("Student.java", source)))
                .classes()) {
            Files.write(folder.resolve(new ClassReader(file.bytes()).getClassName() + ".class"), file.bytes());
        }
        LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> arguments = connector.defaultArguments();
        arguments.get("main").setValue("Student");
        arguments.get("options").setValue("-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp \"" + folder + "\"");
        VirtualMachine vm = connector.launch(arguments);
        try {
            ClassPrepareRequest loaded = vm.eventRequestManager().createClassPrepareRequest();
            loaded.addClassFilter("Student");
            loaded.enable();
            List<Stop> stops = follow(vm, maxStops);
            return new Run(
                    stops,
                    stops.size() < maxStops
                            ? new String(vm.process().getInputStream().readAllBytes(), UTF_8)
                            : "");
        } finally {
            vm.process().destroyForcibly().waitFor();
        }
    }

    private static List<Stop> follow(VirtualMachine vm, int maxStops) throws Exception {
        List<Stop> stops = new ArrayList<>();
        ReferenceType student = null;
        while (stops.size() < maxStops) {
            EventSet events = vm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDisconnectEvent) {
                    return stops;
                }
                if (event instanceof ClassPrepareEvent loaded) {
                    student = loaded.referenceType();
                    vm.eventRequestManager()
                            .createBreakpointRequest(
                                    student.methodsByName("main").get(0).location())
                            .enable();
                } else if (event instanceof LocatableEvent stop) {
                    if (stop instanceof BreakpointEvent) {
                        StepRequest step = vm.eventRequestManager()
                                .createStepRequest(stop.thread(), StepRequest.STEP_LINE, StepRequest.STEP_INTO);
                        step.addClassFilter("Student*");
                        step.enable();
                    }
                    stops.add(stopAt(stop.thread(), student));
                }
            }
            events.resume();
        }
        return stops;
    }

    private static Stop stopAt(ThreadReference thread, ReferenceType student) throws Exception {
        List<StackFrame> frames = thread.frames();
        StackFrame top = frames.get(0);
        Map<String, String> variables = new TreeMap<>();
        try {
            for (Map.Entry<LocalVariable, Value> variable :
                    top.getValues(top.visibleVariables()).entrySet()) {
                variables.put(variable.getKey().name(), textOf(variable.getValue(), 0));
            }
        } catch (AbsentInformationException hasNoVariables) {
            variables.clear();
        }
        if (top.thisObject() != null && !top.location().method().isConstructor()) {
            variables.put("this", textOf(top.thisObject(), 0));
        }
        Map<String, String> statics = new TreeMap<>();
        student.getValues(student.fields().stream()
                        .filter(field -> field.isStatic() && !field.isSynthetic())
                        .toList())
                .forEach((field, value) -> statics.put(field.name(), textOf(value, 0)));
        int depth = (int) frames.stream()
                        .filter(frame -> frame.location().lineNumber() > 0
                                && frame.location().declaringType().name().startsWith("Student"))
                        .count()
                - 1;
        return new Stop(
                depth,
                top.location().method().name(),
                top.location().lineNumber(),
                top.location().codeIndex() == 0,
                variables,
                statics);
    }

    private static String textOf(Value value, int depth) {
        if (value == null || value instanceof PrimitiveValue) {
            return String.valueOf(value);
        }
        if (value instanceof StringReference string) {
            return string.value();
        }
        ObjectReference object = (ObjectReference) value;
        String type = object.referenceType().name();
        if (type.matches("java.lang.(Integer|Long|Double|Character|Boolean)")) {
            return textOf(field(object, "value"), depth);
        }
        if (object.referenceType() instanceof ClassType named && named.isEnum()) {
            return textOf(field(object, "name"), depth);
        }
        if (type.equals("java.lang.StringBuilder")) {
            StringBuilder text = new StringBuilder();
            first(object, "value", "count").forEach(letter -> text.append(((PrimitiveValue) letter).charValue()));
            return text.toString();
        }
        List<Value> cells = cellsOf(object, type);
        if (cells == null) {
            return "opaque";
        }
        return depth == DEPTH_SHOWN
                ? "…"
                : cells.stream().map(cell -> textOf(cell, depth + 1)).toList().toString();
    }

    private static List<Value> cellsOf(ObjectReference object, String type) {
        if (object instanceof ArrayReference array) {
            return array.getValues();
        }
        if (type.startsWith("Student") && !type.contains("Lambda")) {
            List<Field> fields = object.referenceType().fields().stream()
                    .filter(field -> !field.isStatic() && !field.isSynthetic())
                    .toList();
            return fields.stream().map(object::getValue).toList();
        }
        return switch (type) {
            case "java.util.ArrayList" -> first(object, "elementData", "size");
            case "java.util.Arrays$ArrayList" -> ((ArrayReference) field(object, "a")).getValues();
            case "java.util.Stack" -> first(object, "elementData", "elementCount");
            case "java.util.HashMap" -> entriesOf(object, true);
            case "java.util.HashSet" -> entriesOf((ObjectReference) field(object, "map"), false);
            default -> null;
        };
    }

    private static List<Value> entriesOf(ObjectReference map, boolean withValues) {
        List<Value> cells = new ArrayList<>();
        for (Value bucket :
                field(map, "table") instanceof ArrayReference table ? table.getValues() : List.<Value>of()) {
            for (Value at = bucket; at instanceof ObjectReference entry; at = field(entry, "next")) {
                cells.add(field(entry, "key"));
                if (withValues) {
                    cells.add(field(entry, "value"));
                }
            }
        }
        return cells;
    }

    private static List<Value> first(ObjectReference object, String array, String count) {
        return ((ArrayReference) field(object, array))
                .getValues()
                .subList(0, ((IntegerValue) field(object, count)).value());
    }

    private static Value field(ObjectReference object, String name) {
        return object.getValue(object.referenceType().fieldByName(name));
    }
}
