class ListNode {
    int data;
    ListNode next;
    ListNode(int data, ListNode next) { this.data = data; this.next = next; }
}

public class Lists {
    public static ListNode removeAll(ListNode front, int target) {
        if (front == null) return null;
        if (front.data == target) return removeAll(front.next, target);
        removeAll(front.next, target);
        return front;
    }
}
