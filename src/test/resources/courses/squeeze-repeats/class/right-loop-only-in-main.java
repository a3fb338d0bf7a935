public class Main {
    public static void main(String[] args) {
        String[] tests = {"aaa", "bookkeeper", ""};
        for (String t : tests) System.out.println(t + " -> " + squeeze(t));
    }
    public static String squeeze(String w) {
        if (w.isEmpty()) return "";
        return w.charAt(0) + squeeze(skip(w, w.charAt(0)));
    }
    static String skip(String w, char c) {
        return !w.isEmpty() && w.charAt(0) == c ? skip(w.substring(1), c) : w;
    }
}
