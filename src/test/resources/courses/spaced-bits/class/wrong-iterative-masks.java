import java.util.*;

public class Bits {
    public static List<String> spaced(int n) {
        List<String> out = new ArrayList<>();
        for (int m = 0; m < 1 << n; m++)
            if ((m & m >> 1) == 0) out.add(Integer.toBinaryString(m | 1 << n).substring(1));
        return out;
    }
}
