public void stutter() {
    doubleUp(front);
}

private void doubleUp(ListNode current) {
    if (current != null) {
        current.next = new ListNode(current.data, current.next);
        doubleUp(current.next.next);
    }
}
