import java.util.*;

public class Bits {
    public static List<String> spaced(int n) {
        if (n == 0) return List.of("");
        if (n == 1) return List.of("0", "1");
        List<String> out = new ArrayList<>();
        for (String s : spaced(n - 1)) out.add("0" + s);
        for (String s : spaced(n - 2)) {
            out.add("10" + s);
            out.add("00" + s);
        }
        return out;
    }
}
