class Solution {
    public ListNode removeAll(ListNode head, int target) {
        if (head == null) return null;
        head.next = removeAll(head.next, target);
        return head.val == target ? head.next : head;
    }
}
