public class Polynomial {
    private final int[] terms;
    public Polynomial(int[] given) { terms = given.clone(); }
    public long valueAt(int x) { return valueAt(x, terms.length - 1, 0L); }
    private long valueAt(int x, int degree, long acc) {
        return degree < 0 ? acc : valueAt(x, degree - 1, acc * x + terms[degree]);
    }
    public static void main(String[] args) {
        System.out.println(new Polynomial(new int[] {1, 1}).valueAt(4));
    }
}
