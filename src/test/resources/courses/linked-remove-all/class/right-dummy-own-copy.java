class ListNode {
    int data;
    ListNode next;
    ListNode(int data, ListNode next) { this.data = data; this.next = next; }
    public String toString() { return data + (next == null ? "" : " -> " + next); }
}

public class MyList {
    public static ListNode removeAll(ListNode front, int target) {
        ListNode dummy = new ListNode(0, front);
        after(dummy, target);
        return dummy.next;
    }
    private static void after(ListNode prev, int target) {
        if (prev.next == null) return;
        if (prev.next.data == target) {
            prev.next = prev.next.next;
            after(prev, target);
        } else {
            after(prev.next, target);
        }
    }
    public static void main(String[] args) {
        System.out.println(removeAll(new ListNode(1, new ListNode(2, null)), 1));
    }
}
