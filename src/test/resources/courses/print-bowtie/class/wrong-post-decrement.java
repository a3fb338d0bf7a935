public class Shapes {
    public static void bowtie(int n) {
        String row = "*".repeat(n);
        System.out.println(row);
        if (n > 1) {
            bowtie(n--);
            System.out.println(row);
        }
    }
}
