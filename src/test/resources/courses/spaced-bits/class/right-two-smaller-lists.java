import java.util.*;

public class NoOnes {
    public static List<String> spaced(int len) {
        if (len == 0) return List.of("");
        if (len == 1) return List.of("1", "0");
        List<String> result = new LinkedList<>();
        for (String s : spaced(len - 2)) result.add(s + "01");
        for (String s : spaced(len - 1)) result.add(s + "0");
        return result;
    }
}
