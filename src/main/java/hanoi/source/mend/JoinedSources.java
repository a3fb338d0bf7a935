package hanoi.source.mend;

import static java.util.stream.Collectors.joining;

import hanoi.source.SourceTokens;
import hanoi.source.TextOffsets;
import hanoi.source.TopLevelItem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A paste that holds two files, or two versions of one class or method. Every line keeps its number. */
final class JoinedSources {
    private JoinedSources() {}

    /** The lines, from 1, of each version but one. That one is the last that calls itself, or else the last. */
    static List<List<Integer>> otherVersions(SourceTokens tokens) {
        List<TopLevelItem> outermost = TopLevelItem.allIn(tokens);
        List<TopLevelItem> others = new ArrayList<>(otherVersions(outermost, tokens));
        for (TopLevelItem type : outermost) {
            if (type.kind() == TopLevelItem.Kind.TYPE && !others.contains(type)) {
                others.addAll(otherVersions(type.membersIn(tokens), tokens));
            }
        }
        return others.stream()
                .filter(item -> hasItsOwnLines(item, tokens))
                .map(item -> linesOf(item, tokens))
                .toList();
    }

    private static List<TopLevelItem> otherVersions(List<TopLevelItem> items, SourceTokens tokens) {
        Map<String, List<TopLevelItem>> versions = items.stream()
                .filter(item -> item.kind() == TopLevelItem.Kind.TYPE
                        || (item.kind() == TopLevelItem.Kind.METHOD
                                && !item.name().isEmpty()))
                .collect(Collectors.groupingBy(
                        item -> signatureOf(item, tokens), LinkedHashMap::new, Collectors.toList()));
        List<TopLevelItem> others = new ArrayList<>();
        for (List<TopLevelItem> alike : versions.values()) {
            if (alike.size() > 1) {
                TopLevelItem kept = alike.stream()
                        .filter(item -> callsItself(item, tokens))
                        .reduce((first, last) -> last)
                        .orElse(alike.get(alike.size() - 1));
                alike.stream().filter(item -> !item.equals(kept)).forEach(others::add);
            }
        }
        return others;
    }

    /** A class's name, or a method's with its parameters' types. */
    private static String signatureOf(TopLevelItem item, SourceTokens tokens) {
        StringBuilder signature = new StringBuilder(item.name());
        int angleBrackets = 0;
        for (int i = item.indexOfName(tokens) + 1;
                item.kind() == TopLevelItem.Kind.METHOD
                        && i < item.end()
                        && !tokens.word(i - 1).equals(")");
                i++) {
            angleBrackets += tokens.word(i).equals("<") ? 1 : 0;
            angleBrackets -= tokens.word(i).equals(">") ? 1 : 0;
            boolean isParameterName = angleBrackets == 0
                    && tokens.word(i + 1).matches("[,)]")
                    && tokens.word(i).matches("\\w+");
            signature.append(isParameterName ? "" : tokens.word(i));
        }
        return signature.toString();
    }

    private static boolean callsItself(TopLevelItem item, SourceTokens tokens) {
        if (item.kind() == TopLevelItem.Kind.TYPE) {
            return item.membersIn(tokens).stream().anyMatch(member -> callsItself(member, tokens));
        }
        return item.kind() == TopLevelItem.Kind.METHOD
                && IntStream.range(item.indexOfName(tokens) + 1, item.end())
                        .anyMatch(i -> tokens.word(i).equals(item.name())
                                && tokens.word(i + 1).equals("("));
    }

    private static boolean hasItsOwnLines(TopLevelItem item, SourceTokens tokens) {
        return (item.first() == 0 || tokens.startOf(item.first() - 1).line < tokens.startOf(item.first()).line)
                && (item.end() == tokens.size()
                        || tokens.startOf(item.end() - 1).line < tokens.startOf(item.end()).line);
    }

    private static List<Integer> linesOf(TopLevelItem item, SourceTokens tokens) {
        return IntStream.rangeClosed(tokens.startOf(item.first()).line, tokens.startOf(item.end() - 1).line)
                .boxed()
                .toList();
    }

    /** The first line of a second file: an import or a package after some code. Empty if there is none. */
    static OptionalInt startOfSecondFile(SourceTokens tokens) {
        return TopLevelItem.allIn(tokens).stream()
                .dropWhile(item -> item.kind() == TopLevelItem.Kind.IMPORT)
                .filter(item -> item.kind() == TopLevelItem.Kind.IMPORT
                        && tokens.word(item.end() - 1).equals(";"))
                .mapToInt(item -> tokens.startOf(item.first()).line)
                .findFirst();
    }

    /** The files as one: all their imports are on the first line, and none has a package. */
    static String asOneFile(String text, SourceTokens tokens) {
        List<TopLevelItem> headers = TopLevelItem.allIn(tokens).stream()
                .filter(item -> item.kind() == TopLevelItem.Kind.IMPORT
                        && tokens.word(item.end() - 1).equals(";"))
                .toList();
        TextOffsets offsets = new TextOffsets(text);
        StringBuilder joined = new StringBuilder(text);
        List<String> statements = new ArrayList<>();
        for (int i = headers.size() - 1; i >= 0; i--) {
            int start = offsets.of(tokens.startOf(headers.get(i).first()));
            int end = offsets.of(tokens.startOf(headers.get(i).end() - 1)) + 1;
            statements.add(0, text.substring(start, end).replaceAll("\\s+", " "));
            joined.replace(start, end, text.substring(start, end).replaceAll("[^\\n]", ""));
        }
        List<String> ownImports = statements.stream()
                .filter(each -> each.startsWith("package"))
                .map(each -> each.replaceFirst("package (.*?) ?;", "import $1."))
                .toList();
        return statements.stream()
                        .filter(each ->
                                each.startsWith("import") && ownImports.stream().noneMatch(each::startsWith))
                        .distinct()
                        .map(each -> each + " ")
                        .collect(joining())
                + joined;
    }
}
