public class LinkedIntList {
    private static class ListNode {
        int data;
        ListNode next;
        ListNode(int data, ListNode next) { this.data = data; this.next = next; }
    }

    private ListNode front;

    public LinkedIntList(int... values) {
        for (int i = values.length - 1; i >= 0; i--) front = new ListNode(values[i], front);
    }

    public String toString() {
        String s = "";
        for (ListNode n = front; n != null; n = n.next) s += (n == front ? "" : ", ") + n.data;
        return "[" + s + "]";
    }

    public void stutter() {
        this.front = twice(this.front);
    }

    private static ListNode twice(ListNode n) {
        return n == null ? null : new ListNode(n.data, new ListNode(n.data, twice(n.next)));
    }

    public static void main(String[] args) {
        LinkedIntList list = new LinkedIntList(1, 2, 3);
        list.stutter();
        System.out.println(list);
    }
}
