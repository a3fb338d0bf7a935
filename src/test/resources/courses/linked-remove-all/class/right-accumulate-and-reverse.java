class Solution {
    static ListNode removeAll(ListNode list, int unwanted) {
        return flip(keep(list, unwanted, null), null);
    }
    static ListNode keep(ListNode l, int unwanted, ListNode acc) {
        if (l == null) return acc;
        return keep(l.next, unwanted, l.data == unwanted ? acc : new ListNode(l.data, acc));
    }
    static ListNode flip(ListNode l, ListNode acc) {
        return l == null ? acc : flip(l.next, new ListNode(l.data, acc));
    }
}
