package hanoi.source.call;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A method as an exercise asks for it. Types are as the source writes them, without their packages. */
public record Signature(String name, List<String> parameterNames, List<String> parameterTypes, String returnType) {
    public static Signature of(MethodDeclaration method) {
        return new Signature(
                method.getNameAsString(),
                method.getParameters().stream().map(Parameter::getNameAsString).toList(),
                method.getParameters().stream()
                        .map(parameter -> plain(parameter.getType().asString()) + (parameter.isVarArgs() ? "[]" : ""))
                        .toList(),
                plain(method.getType().asString()));
    }

    private static String plain(String type) {
        return type.replaceAll("\\b[a-z]\\w*\\.|\\s", "");
    }

    public boolean isVoid() {
        return returnType.equals("void");
    }

    /** The types of its parameters, and then of its result. */
    List<String> types() {
        return Stream.concat(parameterTypes.stream(), Stream.of(returnType)).toList();
    }

    boolean hasSameTypes(Signature other) {
        return parameterTypes.equals(other.parameterTypes) && returnType.equals(other.returnType);
    }

    /** Such as {@code int sum(int n)}. */
    public String header() {
        return IntStream.range(0, parameterNames.size())
                .mapToObj(i -> parameterTypes.get(i) + " " + parameterNames.get(i))
                .collect(Collectors.joining(", ", returnType + " " + name + "(", ")"));
    }
}
