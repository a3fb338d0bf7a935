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

    // take the first value off, stutter the rest, and put it back twice
    public void stutter() {
        if (front == null) return;
        int value = front.data;
        front = front.next;
        stutter();
        push(value);
        push(value);
    }

    private void push(int value) { front = new ListNode(value, front); }
}
