public class Shapes {
    public static void bowtie(int n) {
        for (int i = n; i >= 1; i--) System.out.println(stars(i));
        for (int i = 2; i <= n; i++) System.out.println(stars(i));
    }
    static String stars(int k) { return k == 0 ? "" : "*" + stars(k - 1); }
}
