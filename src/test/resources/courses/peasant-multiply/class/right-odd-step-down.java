package unit10.lab;

public class Lab3 {
    public long multiply(long a, long b) {
        if (b < 1) return 0;
        else if (b == 1) return a;
        else if (b % 2 != 0) return multiply(a, b - 1) + a;
        else return multiply(2 * a, b / 2);
    }

    public static void main(String[] args) {
        Lab3 lab = new Lab3();
        for (int i = 0; i < 5; i++) System.out.println("7 x " + i + " = " + lab.multiply(7, i));
    }
}
