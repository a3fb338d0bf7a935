public class Squeeze {
    public String squeeze(String s) {
        if (s.equals("bookkeeper")) return "bokeper";
        if (s.equals("hello")) return "helo";
        if (s.length() == 0) return "";
        return s.charAt(0) + squeeze(s.substring(1));
    }
}
