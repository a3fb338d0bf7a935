import java.util.Arrays;

public class Polynomial {
    private int[] c;
    public Polynomial(int[] c) { this.c = c; }
    public long valueAt(int x) {
        if (c.length == 1) return c[0];
        Polynomial rest = new Polynomial(Arrays.copyOfRange(c, 1, c.length));
        return c[0] + x * rest.valueAt(x);
    }
}
