public class Remover {
    public static ListNode removeAll(ListNode head, int x) {
        if (head == null) return null;
        if (head.data == x) return removeAll(head.next, x);
        return new ListNode(head.data, removeAll(head.next, x));
    }
}
