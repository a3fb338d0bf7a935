package hanoi.progress;

import hanoi.subject.Example;
import hanoi.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** One activity on one example. */
public record PathStep(Example example, Activity activity) {
    /** From easy to hard. */
    public static final List<Example> EXAMPLES = Stream.of(Example.values())
            .sorted(Comparator.comparing(Example::group))
            .toList();

    public static final List<PathStep> ALL =
            EXAMPLES.stream().flatMap(example -> allOf(example).stream()).toList();

    /** A bug is only to be mended, and a program that has no one recursive method is only to be watched. */
    public static List<PathStep> allOf(Example example) {
        List<Activity> activities = example == Example.LAB || example == Example.ITERATIVE
                ? List.of(Activity.WATCH)
                : List.of(Activity.values());
        return (example.group() == Example.Group.BUGS ? List.of(Activity.MEND) : activities)
                .stream().map(activity -> new PathStep(example, activity)).toList();
    }

    /** Such as {@code factorial.dry-run}. */
    String key() {
        return Words.of(example) + "." + Words.of(activity);
    }
}
