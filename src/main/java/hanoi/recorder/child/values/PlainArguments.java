package hanoi.recorder.child.values;

import java.util.List;

/** Makes the arguments of a call again from their recorded texts. Only numbers, letters, strings and enums can be. */
public final class PlainArguments {
    private PlainArguments() {}

    public static Object[] of(Class<?>[] types, List<String> texts) {
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = valueOf(texts.get(i), types[i]);
        }
        return arguments;
    }

    private static Object valueOf(String text, Class<?> type) {
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(text)) {
                return constant;
            }
        }
        return switch (type.getSimpleName()) {
            case "int", "Integer" -> Integer.valueOf(text);
            case "long", "Long" -> Long.valueOf(text);
            case "char", "Character" -> text.charAt(0);
            case "boolean" -> Boolean.valueOf(text);
            case "String" -> text;
            default -> throw new IllegalStateException(type + " cannot be made from a text");
        };
    }
}
