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

    // Add a method stutter to LinkedIntList that replaces every value with two of that value:
    // [1, 8, 3] becomes [1, 1, 8, 8, 3, 3]. Use recursion.
    //CALL new LinkedIntList(1, 8, 3).stutter()
    //CALL new LinkedIntList(5).stutter()
    //CALL new LinkedIntList().stutter()
    //CALL HIDDEN new LinkedIntList(4, -2, 0, 9, 4).stutter()
    public void stutter() {
        front = stutter(front);
    }

    private ListNode stutter(ListNode node) {
        if (node == null) return null;
        node.next = new ListNode(node.data, stutter(node.next));
        return node;
    }

    public String toString() {
        String s = "";
        for (ListNode n = front; n != null; n = n.next) s += (n == front ? "" : ", ") + n.data;
        return "[" + s + "]";
    }
}
