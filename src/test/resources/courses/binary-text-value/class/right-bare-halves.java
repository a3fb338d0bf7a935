public int binaryValue(String str) {
    if (str.equals("0")) return 0;
    if (str.equals("1")) return 1;
    if (str.length() <= 1) throw new IllegalArgumentException();
    int mid = str.length() / 2;
    return (binaryValue(str.substring(0, mid)) << (str.length() - mid)) + binaryValue(str.substring(mid));
}
