package arrays;

public class Totaller {
    private int sum;
    private int pos;

    public void accumulate(int values[]) {
        sum = 0;
        pos = 0;
        step(values);
    }

    private void step(int values[]) {
        if (pos == values.length) return;
        sum += values[pos];
        values[pos++] = sum;
        step(values);
    }
}
