public static String common(String first, String second) {
    if (first.length() == 0) return "";
    String without = common(first.substring(1), second);
    int at = second.indexOf(first.charAt(0));
    if (at == -1) return without;
    String with = first.charAt(0) + common(first.substring(1), second.substring(at + 1));
    return with.length() >= without.length() ? with : without;
}
