package hanoi.export.practical;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.Signature;
import hanoi.source.syntax.CaseCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The statements of a main that reads a method's arguments, calls it and prints what comes of that.
 *
 * @param inputs what is typed to make each of the sample calls
 */
record InputMain(List<String> lines, List<String> inputs) {
    private static final Pattern SHOWS_ITS_WORK =
            Pattern.compile("\\b(System\\.out|StdOut|StdDraw|Turtle|Graphics(2D)?)\\b");
    private static final Map<String, String> READERS = Map.of(
            "int", "in.nextInt()",
            "long", "in.nextLong()",
            "double", "Double.parseDouble(in.next())",
            "boolean", "in.nextBoolean()",
            "char", "in.next().charAt(0)",
            "String", "in.next()");

    /** {@code object} is what a call is made on, with its dot, or empty. */
    static InputMain of(MethodDeclaration method, String object, List<CaseCall> calls) {
        List<String> lines = new ArrayList<>(List.of("Scanner in = new Scanner(System.in);"));
        Signature signature = Signature.of(method);
        List<List<String>> rows =
                calls.stream().map(call -> CaseCall.split(call.arguments())).toList();
        List<StringBuilder> typed =
                calls.stream().map(call -> new StringBuilder()).toList();
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < signature.parameterNames().size(); i++) {
            Optional<String> fixed = fixedValue(signature, rows, i);
            if (fixed.isEmpty() && !addReading(signature, rows, i, lines, typed)) {
                return choosing(method, object, calls);
            }
            arguments.add(fixed.orElse(signature.parameterNames().get(i)));
        }
        if (lines.size() == 1
                || signature.parameterNames().stream().anyMatch(Set.of("in", "args")::contains)
                || calls.stream().anyMatch(call -> !call.receiver().isEmpty())) {
            return choosing(method, object, calls);
        }
        lines.addAll(calling(
                method,
                object + signature.name() + "(" + String.join(", ", arguments) + ")",
                signature.parameterNames()));
        return new InputMain(lines, typed.stream().map(StringBuilder::toString).toList());
    }

    /** What every sample passes beside an array or a text, such as its first or last index. Nobody would ask for that. */
    private static Optional<String> fixedValue(Signature signature, List<List<String>> rows, int index) {
        if (rows.stream().allMatch(row -> row.get(index).equals("\"\""))) {
            return Optional.of("\"\"");
        }
        for (int other = 0;
                other < index && signature.parameterTypes().get(index).equals("int");
                other++) {
            int list = other;
            boolean isArray = signature.parameterTypes().get(list).endsWith("[]");
            if ((isArray || signature.parameterTypes().get(list).equals("String"))
                    && rows.stream().allMatch(row -> row.get(index).equals("0"))) {
                return Optional.of("0");
            }
            if (isArray
                    && rows.stream()
                            .allMatch(row -> row.get(index)
                                    .equals(String.valueOf(
                                            itemsOf(row.get(list)).size() - 1)))) {
                return Optional.of(signature.parameterNames().get(list) + ".length - 1");
            }
        }
        return Optional.empty();
    }

    /** False if some sample's argument cannot be typed as words. */
    private static boolean addReading(
            Signature signature, List<List<String>> rows, int index, List<String> lines, List<StringBuilder> typed) {
        String type = signature.parameterTypes().get(index);
        String name = signature.parameterNames().get(index);
        String item = type.replaceFirst("\\[]$", "");
        String reader = READERS.get(item);
        boolean isLine = type.equals("String") && lines.size() == 1;
        for (int i = 0; i < rows.size() && reader != null; i++) {
            String argument = rows.get(i).get(index);
            List<String> values = item.equals(type) ? List.of(argument) : itemsOf(argument);
            String plain = isLine ? "\"[^\"\\\\]*\"" : "-?\\d+(\\.\\d+)?L?|true|false|'[^\\\\ ]'|\"[^\"\\\\ ]+\"";
            if (!values.stream().allMatch(value -> value.matches(plain))
                    || (!item.equals(type) && !argument.endsWith("}"))) {
                return false;
            }
            String words = values.stream()
                    .map(value -> value.replaceAll("^['\"]|['\"]$|(?<=\\d)L$", ""))
                    .collect(Collectors.joining(" "));
            typed.get(i)
                    .append(item.equals(type) ? "" : values.size() + "\n")
                    .append(values.isEmpty() ? "" : words + "\n");
        }
        if (reader != null && item.equals(type)) {
            lines.add("System.out.print(\"Enter " + name + ": \");");
            lines.add(type + " " + name + " = " + (isLine ? "in.nextLine()" : reader) + ";");
        } else if (reader != null) {
            String counter = signature.parameterNames().contains("index") ? "place" : "index";
            lines.add("System.out.print(\"How many items has " + name + "? \");");
            lines.add(type + " " + name + " = new " + item + "[in.nextInt()];");
            lines.add("System.out.print(\"Enter them: \");");
            lines.add("for (int %1$s = 0; %1$s < %2$s.length; %1$s++) {".formatted(counter, name));
            lines.add("    " + name + "[" + counter + "] = " + reader + ";");
            lines.add("}");
        }
        return reader != null;
    }

    private static List<String> itemsOf(String list) {
        return CaseCall.split(list.replaceAll("^[^{]*\\{|}$", ""));
    }

    /** For arguments that cannot be typed, such as linked nodes: the user picks one of the samples. */
    private static InputMain choosing(MethodDeclaration method, String object, List<CaseCall> calls) {
        if (calls.size() == 1) {
            return new InputMain(linesOf(calls.get(0), method, object), List.of(""));
        }
        List<String> lines = new ArrayList<>(List.of(
                "Scanner in = new Scanner(System.in);",
                "System.out.print(\"Which example, from 1 to " + calls.size() + "? \");",
                "int example = in.nextInt();"));
        for (int i = 0; i < calls.size(); i++) {
            lines.add((i == 0 ? "" : "} else ") + "if (example == " + (i + 1) + ") {");
            linesOf(calls.get(i), method, object).forEach(line -> lines.add("    " + line));
        }
        lines.add("}");
        return new InputMain(
                lines,
                IntStream.rangeClosed(1, calls.size())
                        .mapToObj(number -> number + "\n")
                        .toList());
    }

    private static List<String> linesOf(CaseCall sample, MethodDeclaration method, String object) {
        Signature signature = Signature.of(method);
        List<String> lines = new ArrayList<>();
        List<String> arguments = CaseCall.split(sample.arguments());
        for (int k = 0; k < arguments.size(); k++) {
            String name = signature.parameterNames().get(k);
            if (signature.parameterTypes().get(k).endsWith("[]")) {
                lines.add(signature.parameterTypes().get(k) + " " + name + " = " + arguments.get(k) + ";");
                arguments.set(k, name);
            }
        }
        CaseCall call = new CaseCall(sample.receiver(), String.join(", ", arguments));
        lines.addAll(
                calling(method, (call.receiver().isEmpty() ? object : "") + call.written(signature.name()), arguments));
        return lines;
    }

    /** A method that returns, prints and draws nothing has its result in its arrays. */
    private static List<String> calling(MethodDeclaration method, String call, List<String> arguments) {
        Signature signature = Signature.of(method);
        if (!signature.isVoid()) {
            return List.of(printing("Result", signature.returnType(), call));
        }
        List<String> lines = new ArrayList<>(List.of(call + ";"));
        if (!SHOWS_ITS_WORK.matcher(method.findRootNode().toString()).find()) {
            IntStream.range(0, arguments.size())
                    .filter(i -> signature.parameterTypes().get(i).endsWith("[]"))
                    .forEach(i -> lines.add(printing(
                            arguments.get(i), signature.parameterTypes().get(i), arguments.get(i))));
            MethodFinder.ownerOf(method).getFields().stream()
                    .filter(field -> field.isStatic()
                            || MethodFinder.ownerOf(method).getNameAsString().contains("$"))
                    .flatMap(field -> field.getVariables().stream())
                    .forEach(field -> lines.add(
                            printing(field.getNameAsString(), field.getTypeAsString(), field.getNameAsString())));
        }
        return lines;
    }

    private static String printing(String label, String type, String value) {
        String shown = type.endsWith("[]")
                ? "Arrays." + (type.endsWith("[][]") ? "deepToString(" : "toString(") + value + ")"
                : value;
        return "System.out.println(\"" + label + ": \" + " + shown + ");";
    }
}
