import java.util.*;

public class QueueSort {
    public static int[] sorted(int[] a) {
        Queue<Integer> q = new LinkedList<>();
        for (int x : a) q.add(x);
        mergeSort(q);
        return q.stream().mapToInt(Integer::intValue).toArray();
    }
    static void mergeSort(Queue<Integer> q) {
        if (q.size() < 2) return;
        Queue<Integer> one = new LinkedList<>(), two = new LinkedList<>();
        while (!q.isEmpty()) (q.size() % 2 == 0 ? one : two).add(q.remove());
        mergeSort(one);
        mergeSort(two);
        while (!one.isEmpty() && !two.isEmpty()) q.add(one.peek() <= two.peek() ? one.remove() : two.remove());
        q.addAll(one);
        q.addAll(two);
    }
    public static void main(String[] args) { System.out.println(Arrays.toString(sorted(new int[] {3, 1, 2}))); }
}
