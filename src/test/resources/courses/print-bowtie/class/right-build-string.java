public class Bowtie {
    public static void bowtie(int n) {
        System.out.print(picture(n));
    }
    private static String picture(int n) {
        String line = "*".repeat(n) + "\n";
        return n == 1 ? line : line + picture(n - 1) + line;
    }
}
