public void stutter() {
    stutter(front);
}

private void stutter(ListNode node) {
    if (node == null) return;
    node.next = new ListNode(node.data, node.next);
    stutter(node.next);
}
