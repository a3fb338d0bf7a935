import java.util.ArrayList;
import java.util.List;

public class Rolls {
    public void diceSum(int dice, int total) {
        ways(dice, total).forEach(System.out::println);
    }

    private List<List<Integer>> ways(int dice, int total) {
        List<List<Integer>> all = new ArrayList<>();
        if (dice == 0) {
            if (total == 0) all.add(new ArrayList<>());
            return all;
        }
        for (int last = 1; last <= 6; last++) {
            for (List<Integer> way : ways(dice - 1, total - last)) {
                way.add(last);
                all.add(way);
            }
        }
        return all;
    }
}
