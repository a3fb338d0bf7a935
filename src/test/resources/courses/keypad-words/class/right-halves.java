import java.util.*;

public class Mnemonics {
    public static ArrayList<String> letterCombinations(String number) {
        ArrayList<String> out = new ArrayList<>();
        if (number.length() == 1) {
            String key = "abc def ghi jkl mno pqrs tuv wxyz".split(" ")[number.charAt(0) - '2'];
            Collections.addAll(out, key.split(""));
        } else if (number.length() > 1) {
            int mid = number.length() / 2;
            List<String> fronts = letterCombinations(number.substring(0, mid));
            for (String back : letterCombinations(number.substring(mid)))
                for (String front : fronts) out.add(front + back);
        }
        return out;
    }

    public static void main(String[] args) {
        System.out.println(letterCombinations("79"));
    }
}
