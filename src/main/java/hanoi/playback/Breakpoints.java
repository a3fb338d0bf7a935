package hanoi.playback;

import hanoi.trace.Moment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The lines at which Play stops. They go by their file's name, so they last while that file is edited and run again. */
public final class Breakpoints {
    private final Map<String, Set<Integer>> byFile = new HashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public Set<Integer> in(String file) {
        return Set.copyOf(byFile.getOrDefault(file, Set.of()));
    }

    public void toggle(String file, int line) {
        Set<Integer> lines = new HashSet<>(in(file));
        if (!lines.remove(line)) {
            lines.add(line);
        }
        set(file, lines);
    }

    public void set(String file, Set<Integer> lines) {
        byFile.put(file, lines);
        byFile.values().removeIf(Set::isEmpty);
        listeners.forEach(Runnable::run);
    }

    public void clear() {
        byFile.clear();
        listeners.forEach(Runnable::run);
    }

    public boolean isEmpty() {
        return byFile.isEmpty();
    }

    public boolean stopAt(Moment moment) {
        return moment.kind() != Moment.Kind.STEP
                && byFile.getOrDefault(moment.running().file().name(), Set.of())
                        .contains(moment.running().line());
    }
}
