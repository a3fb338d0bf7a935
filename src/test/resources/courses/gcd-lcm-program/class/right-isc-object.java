import java.util.*;

class HcfLcm
{
    int x, y;

    void accept()
    {
        Scanner sc = new Scanner(System.in);
        System.out.println("ENTER TWO NUMBERS");
        x = sc.nextInt();
        y = sc.nextInt();
    }

    int gcd(int p, int q)
    {
        if (p % q == 0)
            return q;
        else
            return gcd(q, p % q);
    }

    void display()
    {
        int g = gcd(x, y);
        System.out.println("H.C.F. : " + g);
        System.out.println("L.C.M. : " + ((long) x * y / g));
    }

    public static void main(String args[])
    {
        HcfLcm ob = new HcfLcm();
        ob.accept();
        ob.display();
    }
}
