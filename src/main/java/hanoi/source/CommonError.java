package hanoi.source;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.jdt.core.compiler.IProblem;

/** The compile errors that beginners meet most, in plain words. In a sentence, %s stands for the code that is underlined. */
public enum CommonError {
    MISSING_SIGN("A %s is missing here."),
    UNCLOSED_BRACE("A { is never closed. Add the } that is missing."),
    OUTSIDE_A_METHOD("This is outside every method. Look for a } too many, or a { that is missing."),
    UNFINISHED("Java cannot read this. Something is missing before it, or the line is not finished."),
    NOT_A_STATEMENT("This works out a value, but does nothing with it. Did you mean to return it, or to store it?"),
    UNCLOSED_STRING("This text has no \" at its end."),
    ELSE_WITHOUT_IF("This else has no if. Look for a ; after the if, or for missing braces."),
    NO_RETURN_TYPE("This method needs a type before its name, such as int or void."),
    UNKNOWN_NAME("Java does not know %s here. Check its spelling, and that it is declared before this line."),
    MISSING_RETURN("This method can reach its end without returning a value. Every case needs a return."),
    WRONG_TYPE("%s has the wrong type for this place."),
    WRONG_ARGUMENTS("This call's arguments do not fit the method's parameters. Check their number, order and types."),
    NO_VALUE_YET("%s may have no value yet. Give it one where it is declared."),
    DECLARED_TWICE("This name is declared twice. Leave out the type, or choose another name."),
    UNREACHABLE("This line can never run, because the method always leaves before it."),
    NEEDS_AN_OBJECT("A static method cannot use %s, which is not static. Make both static, or neither.");

    /** Finds the missing symbol in a message of javac or of Eclipse's compiler. */
    private static final Pattern SIGN = Pattern.compile("^'(.)' expected|insert \"(.)\"|\"(.)\" expected");

    /** Finds the actual type and the required type in a message of either compiler. */
    private static final Pattern TYPES =
            Pattern.compile("(\\S+) cannot be converted to (\\S+)|(?:conversion|convert) from (\\S+) to (\\S+)");

    private final String sentence;

    CommonError(String sentence) {
        this.sentence = sentence;
    }

    /** By the key of javac's message. */
    public static Optional<CommonError> ofJavac(String key, String message) {
        return Optional.ofNullable(
                switch (key.replaceFirst("^compiler\\.err\\.", "")) {
                    case "expected" -> SIGN.matcher(message).find() ? MISSING_SIGN : UNFINISHED;
                    case "expected4",
                            "class.method.or.field.expected",
                            "class.method.or.field.expected.1",
                            "statement.not.expected" -> OUTSIDE_A_METHOD;
                    case "expected2", "expected3", "illegal.start.of.expr", "illegal.start.of.type" -> UNFINISHED;
                    case "premature.eof" -> UNCLOSED_BRACE;
                    case "not.stmt" -> NOT_A_STATEMENT;
                    case "unclosed.str.lit" -> UNCLOSED_STRING;
                    case "else.without.if" -> ELSE_WITHOUT_IF;
                    case "invalid.meth.decl.ret.type.req" -> NO_RETURN_TYPE;
                    case "cant.resolve", "cant.resolve.args", "cant.resolve.location", "cant.resolve.location.args" ->
                        UNKNOWN_NAME;
                    case "missing.ret.stmt" -> MISSING_RETURN;
                    case "prob.found.req" -> TYPES.matcher(message).find() ? WRONG_TYPE : null;
                    case "cant.apply.symbol", "cant.apply.symbols" -> WRONG_ARGUMENTS;
                    case "var.might.not.have.been.initialized" -> NO_VALUE_YET;
                    case "already.defined" -> DECLARED_TWICE;
                    case "unreachable.stmt" -> UNREACHABLE;
                    case "non-static.cant.be.ref" -> NEEDS_AN_OBJECT;
                    default -> null;
                });
    }

    /** By the id of Eclipse's problem. */
    public static Optional<CommonError> ofEcj(int id, String message) {
        return Optional.ofNullable(
                switch (id) {
                    case IProblem.ParsingErrorInsertToComplete,
                            IProblem.ParsingErrorInsertTokenAfter,
                            IProblem.ParsingErrorInsertToCompleteScope ->
                        SIGN.matcher(message).find() ? MISSING_SIGN : UNFINISHED;
                    case IProblem.UnterminatedString -> UNCLOSED_STRING;
                    case IProblem.MissingReturnType -> NO_RETURN_TYPE;
                    case IProblem.UnresolvedVariable,
                            IProblem.UndefinedName,
                            IProblem.UndefinedField,
                            IProblem.UndefinedMethod,
                            IProblem.UndefinedType -> UNKNOWN_NAME;
                    case IProblem.ShouldReturnValue -> MISSING_RETURN;
                    case IProblem.TypeMismatch, IProblem.ReturnTypeMismatch -> WRONG_TYPE;
                    case IProblem.ParameterMismatch -> WRONG_ARGUMENTS;
                    case IProblem.UninitializedLocalVariable -> NO_VALUE_YET;
                    case IProblem.RedefinedLocal, IProblem.DuplicateMethod -> DECLARED_TWICE;
                    case IProblem.CodeCannotBeReached -> UNREACHABLE;
                    case IProblem.StaticMethodRequested, IProblem.NonStaticFieldFromStaticInvocation -> NEEDS_AN_OBJECT;
                    default -> null;
                });
    }

    String explain(String compilersMessage, String code) {
        if (this == MISSING_SIGN) {
            return sentence.formatted(groupsOf(SIGN, compilersMessage).get(0));
        }
        List<String> types = this == WRONG_TYPE ? groupsOf(TYPES, compilersMessage) : List.of();
        if (!types.isEmpty()) {
            return "%s is of type %s, but %s is needed here.".formatted(code, types.get(0), types.get(1));
        }
        return sentence.replace("%s", code.isEmpty() ? "this" : code);
    }

    private static List<String> groupsOf(Pattern pattern, String message) {
        Matcher found = pattern.matcher(message);
        return found.find()
                ? IntStream.rangeClosed(1, found.groupCount())
                        .mapToObj(found::group)
                        .filter(Objects::nonNull)
                        .toList()
                : List.of();
    }
}
