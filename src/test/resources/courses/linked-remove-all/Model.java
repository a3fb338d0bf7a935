// ListNode is handed out.
class ListNode {
    int data;
    ListNode next;
    ListNode(int data, ListNode next) { this.data = data; this.next = next; }
}

public class Lists {
    // Return the front of a list that holds the same values in the same order, but with every target left out.
    // You may reuse the nodes or make new ones. Use recursion.
    //CALL new ListNode(1, new ListNode(2, new ListNode(3, null))), 2
    //CALL new ListNode(4, new ListNode(5, new ListNode(4, null))), 4
    //CALL new ListNode(8, null), 3
    //CALL null, 1
    //CALL HIDDEN new ListNode(6, null), 6
    public static ListNode removeAll(ListNode front, int target) {
        if (front == null) return null;
        front.next = removeAll(front.next, target);
        return front.data == target ? front.next : front;
    }
}
