package hanoi.recorder.working;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.instrument.LineSite;
import hanoi.recorder.instrument.LineTable;
import hanoi.source.syntax.JavaSource;
import hanoi.source.syntax.Statement;
import hanoi.source.syntax.Statements;
import hanoi.source.syntax.Term;
import hanoi.trace.Value;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The statement and the term behind each site of a program. A method is matched when it is first asked about. */
public final class ProgramStatements {
    private record Match(
            @Nullable Statement statement, @Nullable Term term) {}

    private final LineTable table;
    private final Map<JavaSource, Statements> byFile = new HashMap<>();
    private final Map<String, Value.Plain> constants = new HashMap<>();
    private final @Nullable Match[] matches;

    public ProgramStatements(LineTable table) {
        this.table = table;
        matches = new Match[table.sites().size()];
        Set<String> ambiguous = table.sites().stream().map(LineSite::name).collect(Collectors.toSet());
        table.methods().forEach(method -> method.locals().forEach(local -> ambiguous.add(local.name())));
        for (LineTable.StaticField field : table.statics()) {
            if (!ambiguous.add(field.name())) {
                constants.remove(field.name());
            } else if (field.isConstant()) {
                field.initial().ifPresent(value -> constants.put(field.name(), value));
            }
        }
    }

    @Nullable
    Statement statementOf(int site) {
        return matchOf(site).statement();
    }

    @Nullable
    Term termOf(int site) {
        return matchOf(site).term();
    }

    private Match matchOf(int site) {
        Match known = matches[site];
        if (known == null) {
            match(table.sites().get(site).method());
            known = requireNonNull(matches[site]);
        }
        return known;
    }

    /** The variable through which a site stores: a for {@code a[i].next = x}, or this.n. Empty if it is not known. */
    public String variableSetAt(int site) {
        Term target = termOf(site);
        while (target != null
                && !target.parts.isEmpty()
                && !target.parts.get(0).toString().equals("this")) {
            target = target.parts.get(0);
        }
        return target == null ? "" : target.toString();
    }

    /** The value of a {@code static final} that the compiler has put into the code, if only one has this name. */
    Optional<Value.Plain> constant(String name) {
        return Optional.ofNullable(constants.get(name));
    }

    private synchronized void match(int method) {
        Statements inFile =
                byFile.computeIfAbsent(table.methods().get(method).parsed().get(), Statements::new);
        Map<Optional<Statement>, Map<Integer, LineSite>> sitesOf = new HashMap<>();
        for (int number = 0; number < matches.length; number++) {
            LineSite site = table.sites().get(number);
            if (site.method() == method) {
                sitesOf.computeIfAbsent(inFile.at(site.offset()), key -> new LinkedHashMap<>())
                        .put(number, site);
            }
        }
        sitesOf.forEach((statement, sites) -> {
            Map<Integer, Term> terms =
                    statement.map(found -> SiteMatcher.match(found, sites)).orElse(Map.of());
            sites.keySet().forEach(site -> matches[site] = new Match(statement.orElse(null), terms.get(site)));
        });
    }
}
