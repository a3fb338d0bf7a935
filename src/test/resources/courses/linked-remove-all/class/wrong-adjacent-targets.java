public class Lists {
    public static ListNode removeAll(ListNode front, int target) {
        if (front != null && front.data == target) front = front.next;
        if (front == null) return null;
        front.next = removeAll(front.next, target);
        return front;
    }
}
