import java.util.Arrays;

class Test2 {
    public int cans(int layers) {
        int result = 0;
        if (layers > 0) result = cans(layers - 1) + layers * layers;
        return result;
    }
    public boolean mirrored(String s) {
        boolean result = true;
        int end = s.length() - 1;
        if (end > 0) result = mirrored(s.substring(1, end)) && s.charAt(0) == s.charAt(end);
        return result;
    }
    public int largest(int[] a, int n) {
        int result = a[0];
        if (n > 1) result = Math.max(result, largest(Arrays.copyOfRange(a, 1, n), n - 1));
        return result;
    }
}
