import java.util.List;
import java.util.stream.*;

public class Spaced {
    static List<String> spaced(int n) {
        if (n == 0) return List.of("");
        return spaced(n - 1).stream()
            .flatMap(s -> s.startsWith("1") ? Stream.of("0" + s) : Stream.of("0" + s, "1" + s))
            .collect(Collectors.toList());
    }
    public static void main(String[] args) { System.out.println(spaced(4)); }
}
