package hanoi.draw.tree;

import hanoi.trace.Call;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The user's settings for the recursion tree.
 *
 * @param hideCallers whether the waiting calls have no numbers after a return, since a question asks for one
 * @param opened the calls that the user unfolded (true) or folded (false), by number
 */
public record TreeOptions(
        boolean hideBaseCases,
        boolean hideFuture,
        boolean hideCallers,
        Map<BigInteger, Boolean> opened,
        Optional<ShortLabels> shortLabels) {
    public static final TreeOptions DEFAULT = new TreeOptions(false, false, false, Map.of(), Optional.empty());

    public TreeOptions {
        opened = Map.copyOf(opened);
    }

    public TreeOptions hidingBaseCases(boolean hide) {
        return new TreeOptions(hide, hideFuture, hideCallers, opened, shortLabels);
    }

    public TreeOptions hidingFuture(boolean hide) {
        return new TreeOptions(hideBaseCases, hide, hideCallers, opened, shortLabels);
    }

    public TreeOptions hidingCallers(boolean hide) {
        return new TreeOptions(hideBaseCases, hideFuture, hide, opened, shortLabels);
    }

    public TreeOptions with(Call call, boolean open) {
        Map<BigInteger, Boolean> changed = new HashMap<>(opened);
        changed.put(call.number(), open);
        return new TreeOptions(hideBaseCases, hideFuture, hideCallers, changed, shortLabels);
    }

    TreeOptions with(ShortLabels labels) {
        return new TreeOptions(hideBaseCases, hideFuture, hideCallers, opened, Optional.of(labels));
    }

    boolean hasResults() {
        return shortLabels.map(ShortLabels::hasResults).orElse(true);
    }

    public TreeOptions withoutFolds() {
        return new TreeOptions(hideBaseCases, hideFuture, hideCallers, Map.of(), shortLabels);
    }
}
