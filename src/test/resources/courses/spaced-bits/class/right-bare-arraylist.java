public static ArrayList<String> spaced(int n) {
    ArrayList<String> list = new ArrayList<String>();
    if (n == 0) {
        list.add("");
    } else {
        ArrayList<String> shorter = spaced(n - 1);
        for (int i = 0; i < shorter.size(); i++) {
            String s = shorter.get(i);
            if (!(s + "1").contains("11")) list.add(s + "1");
            list.add(s + "0");
        }
    }
    return list;
}
