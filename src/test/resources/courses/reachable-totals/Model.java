import java.util.*;

public class Stamps {
    // Return the set of all the totals that can be made by using each stamp in the list at most once.
    // Using none makes 0. Two stamps may have the same value. The list must be as it was when you finish.
    //CALL {1, 2}
    //CALL {5}
    //CALL {}
    //CALL {3, 10, 20}
    //CALL HIDDEN {1, 2, 3, 40}
    public static Set<Integer> totals(List<Integer> stamps) {
        Set<Integer> result = new TreeSet<>();
        if (stamps.isEmpty()) {
            result.add(0);
            return result;
        }
        for (int t : totals(stamps.subList(1, stamps.size()))) {
            result.add(t);
            result.add(t + stamps.get(0));
        }
        return result;
    }
}
