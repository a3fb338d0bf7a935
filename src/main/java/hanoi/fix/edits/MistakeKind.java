package hanoi.fix.edits;

/** What an edit would say about a program, if it mended it. The sentences name no variable, so that they fit a whole class. */
public enum MistakeKind {
    MISSING_BASE_CASE("A base case is missing."),
    SURPLUS_BASE_CASE("A base case stops a call that should go on."),
    BASE_TEST("The test for a base case is wrong, so the recursion does not stop where it should."),
    BASE_VALUE("A base case returns the wrong value."),
    FALLS_THROUGH("A call goes on after its work is done."),
    ARGUMENT("A recursive call is given the wrong smaller problem."),
    EXCHANGED_ARGUMENTS("A call passes its arguments in the wrong order."),
    OLD_VALUE("A ++ or a -- is used to get the next value, but it changes the variable itself."),
    FIRST_CALL("The recursion is started with the wrong value."),
    MISSING_CALL("A recursive call is missing."),
    SURPLUS_CALL("There is one recursive call too many."),
    DROPPED_RESULT("The result of a call is dropped."),
    EARLY_RETURN("A call returns before it has tried every choice."),
    COMBINING("The result of the smaller call is used in the wrong way."),
    MISSING_UNDO("A choice is not undone after the call that tries it."),
    SHARED_OBJECT("One list or array is shared where a copy is needed."),
    ORDER("A step is done at the wrong time."),
    MISSING_STEP("A step is missing."),
    SURPLUS_STEP("There is one step too many."),
    TEST("A test is wrong, so a call takes the wrong way."),
    MISSING_TEST("A step is always done, but it should be done only sometimes."),
    SHARED_VARIABLE("A variable is changed, but its old value is still needed."),
    EMPTY_BODY("A semicolon ends an if or a loop before its body."),
    BRACES("Braces are missing, so a step is outside the if or the loop that it belongs to."),
    LOOP("A loop does not go round as often as it should."),
    PRINTING("A call prints the wrong thing."),
    TYPE("A value has the wrong type."),
    VALUE("A step uses the wrong value.");

    public final String sentence;

    MistakeKind(String sentence) {
        this.sentence = sentence;
    }
}
