public class Stars {
    public static void main(String[] args) {
        System.out.println("Testing with 3:");
        bowtie(3);
    }
    public static void bowtie(int size) {
        if (size == 1) {
            System.out.println("*");
        } else {
            for (int i = 0; i < size; i++) System.out.print("*");
            System.out.println();
            bowtie(size - 1);
            for (int i = 0; i < size; i++) System.out.print("*");
            System.out.println();
        }
    }
}
