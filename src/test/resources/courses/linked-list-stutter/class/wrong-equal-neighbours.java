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
        helper(front);
    }

    private void helper(ListNode n) {
        if (n == null) return;
        // don't copy a node that has been copied already
        if (n.next == null || n.next.data != n.data) {
            n.next = new ListNode(n.data, n.next);
        }
        helper(n.next.next);
    }
}
