package cse143;

public class LinkedIntList {
    private static class ListNode {
        int data;
        ListNode next;
        ListNode(int data, ListNode next) { this.data = data; this.next = next; }

        void repeat() {
            if (next != null) next.repeat();
            next = new ListNode(data, next);
        }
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
        if (front != null) front.repeat();
    }
}
