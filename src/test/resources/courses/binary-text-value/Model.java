public class Binary {
    // Return the value of a string of at most 30 binary digits, such as 13 for "1101". Use recursion.
    // Throw an IllegalArgumentException if the string is empty or holds any character but 0 and 1.
    //CALL "1101"
    //CALL "0"
    //CALL "00110"
    //CALL ""
    //CALL "102"
    //CALL HIDDEN "10000000"
    public static int binaryValue(String bits) {
        if (bits.isEmpty()) throw new IllegalArgumentException("no digits");
        char last = bits.charAt(bits.length() - 1);
        if (last != '0' && last != '1') throw new IllegalArgumentException("not a bit: " + last);
        if (bits.length() == 1) return last - '0';
        return 2 * binaryValue(bits.substring(0, bits.length() - 1)) + (last - '0');
    }
}
