public ListNode removeAll(ListNode node, int val) {
    if (node != null) {
        if (node.data == val) node = removeAll(node.next, val);
        else node.next = removeAll(node.next, val);
    }
    return node;
}
