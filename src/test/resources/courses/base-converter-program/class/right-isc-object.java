import java.util.*;
class Radix
{
    int num, base;
    String res = "";
    void accept()
    {
        Scanner sc = new Scanner(System.in);
        num = sc.nextInt();
        base = sc.nextInt();
    }
    void convert(int x)
    {
        if (x == 0) return;
        res = Character.toUpperCase(Character.forDigit(x % base, base)) + res;
        convert(x / base);
    }
    public static void main(String args[])
    {
        Radix ob = new Radix();
        ob.accept();
        ob.convert(ob.num);
        System.out.println(ob.num == 0 ? "0" : ob.res);
    }
}
