package hanoi.growth;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The sum of some functions of n that comes nearest to the counted lines, by least squares of the relative errors.
 *
 * @param error the root of the mean square of those errors
 */
record Fit(List<DoubleUnaryOperator> terms, List<Double> factors, double error) {
    static Fit of(List<Count> counts, List<DoubleUnaryOperator> terms) {
        int size = terms.size();
        // Gram-Schmidt on the columns. The usual normal equations would lose too many digits.
        double[][] columns = new double[size][];
        double[][] shares = new double[size][size];
        double[] rest = new double[counts.size()];
        Arrays.fill(rest, 1);
        double[] factors = new double[size];
        for (int j = 0; j < size; j++) {
            DoubleUnaryOperator term = terms.get(j);
            columns[j] = counts.stream()
                    .mapToDouble(count ->
                            term.applyAsDouble(count.n()) / count.lines().doubleValue())
                    .toArray();
            for (int earlier = 0; earlier < j; earlier++) {
                shares[earlier][j] = takeOut(columns[earlier], columns[j]);
            }
            factors[j] = takeOut(columns[j], rest);
        }
        for (int j = size - 1; j >= 0; j--) {
            for (int later = j + 1; later < size; later++) {
                factors[j] -= shares[j][later] * factors[later];
            }
        }
        return new Fit(terms, DoubleStream.of(factors).boxed().toList(), Math.sqrt(dot(rest, rest) / counts.size()));
    }

    /** Takes from a vector all that points along another, and returns how many times that one it was. */
    private static double takeOut(double[] direction, double[] vector) {
        double share = dot(direction, vector) / dot(direction, direction);
        Arrays.setAll(vector, i -> vector[i] - share * direction[i]);
        return share;
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> one[i] * other[i])
                .sum();
    }

    double at(double n) {
        return IntStream.range(0, terms.size())
                .mapToDouble(i -> factors.get(i) * terms.get(i).applyAsDouble(n))
                .sum();
    }

    /** How much of its value at this n comes from its last term. */
    double shareOfTheLast(double n) {
        int last = terms.size() - 1;
        return factors.get(last) * terms.get(last).applyAsDouble(n) / at(n);
    }
}
