import java.util.*;

public class Bits {
    // Return a list of all the strings of n binary digits (n >= 0) that have no two 1s side by side,
    // each once, in any order. For n = 0 the list holds just the empty string.
    //CALL 1
    //CALL 2
    //CALL 3
    //CALL 0
    //CALL HIDDEN 5
    public static List<String> spaced(int n) {
        List<String> all = new ArrayList<>();
        build(n, "", all);
        return all;
    }

    private static void build(int n, String soFar, List<String> all) {
        if (soFar.length() == n) {
            all.add(soFar);
            return;
        }
        build(n, soFar + "0", all);
        if (!soFar.endsWith("1")) build(n, soFar + "1", all);
    }
}
