public static ListNode removeAll(ListNode front, int target) {
    if (front == null) return null;
    if (front.data == target) return front.next;
    front.next = removeAll(front.next, target);
    return front;
}
