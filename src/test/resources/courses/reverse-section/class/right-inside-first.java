import java.util.Arrays;

public class Rev {
    public static void reverse(int[] data, int left, int right) {
        if (left < right) {
            reverse(data, left + 1, right - 1);
            swap(data, left, right);
        }
    }
    private static void swap(int[] data, int i, int j) {
        int keep = data[i];
        data[i] = data[j];
        data[j] = keep;
    }
    public static void main(String[] args) {
        int[] t = {1, 2, 3};
        reverse(t, 0, 2);
        System.out.println(Arrays.toString(t));
    }
}
