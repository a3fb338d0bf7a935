public static int binaryValue(String s) {
    if (!s.matches("[01]+")) {
        System.out.println("IllegalArgumentException");
        return -1;
    }
    int d = s.endsWith("1") ? 1 : 0;
    return s.length() == 1 ? d : d + 2 * binaryValue(s.substring(0, s.length() - 1));
}
