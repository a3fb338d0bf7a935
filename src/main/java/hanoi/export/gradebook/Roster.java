package hanoi.export.gradebook;

import hanoi.grading.MarkedWork;
import hanoi.io.TextFile;
import hanoi.submission.Origin;
import hanoi.submission.Platform;
import hanoi.submission.Student;
import hanoi.text.Message;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds each submission's rows in a gradebook. Where there is any doubt, it finds none: a grade in the wrong row is worse than a missing one. */
final class Roster {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");

    /** The rows that a submission is for, or why there are none. */
    private record Match(List<Layout.Person> people, Message problem) {
        static Match none(String problem) {
            return new Match(List.of(), Message.of(problem));
        }

        static Match onlyOne(List<Layout.Person> people) {
            if (people.size() == 1) {
                return new Match(people, Message.of(""));
            }
            return none(people.isEmpty() ? "no row" : "several rows");
        }
    }

    private final Layout layout;
    private final boolean namesMayBeMisread;
    private final Map<String, List<Layout.Person>> byId;
    private final Map<String, List<Layout.Person>> byOtherId;
    private final Map<List<String>, List<Layout.Person>> byName;
    private final Map<List<String>, List<Layout.Person>> byGroup;
    private final boolean hasGroups;

    private final Map<Layout.Person, MarkedWork> workByPerson = new HashMap<>();
    private final List<GradeChanges.Unmatched> unmatched = new ArrayList<>();

    Roster(Layout layout, boolean namesMayBeMisread, List<MarkedWork> all) {
        this.layout = layout;
        this.namesMayBeMisread = namesMayBeMisread;
        byId = index(person -> Stream.of(plain(person.id())));
        byOtherId = index(person -> idsOf(person).stream());
        byName = index(person -> Stream.of(wordsOf(person.name())));
        byGroup = index(person -> person.groups().stream().map(Roster::wordsOf));
        hasGroups = layout.table().columnOf("Group") >= 0
                || all.stream()
                        .anyMatch(work -> !groupOf(work.submission().origin()).isEmpty());
        List<Match> matches =
                all.stream().map(work -> match(work.submission().origin())).toList();
        Map<Layout.Person, Long> claims = matches.stream()
                .flatMap(match -> match.people().stream())
                .collect(Collectors.groupingBy(person -> person, Collectors.counting()));
        for (int i = 0; i < all.size(); i++) {
            MarkedWork work = all.get(i);
            Match match = matches.get(i);
            if (match.people().stream().anyMatch(person -> claims.getOrDefault(person, 0L) > 1)) {
                match = Match.none("another submission fits the same row");
            }
            match.people().forEach(person -> workByPerson.put(person, work));
            if (match.people().isEmpty()) {
                unmatched.add(new GradeChanges.Unmatched(
                        work.submission().origin().student().name(),
                        work.report().mark(),
                        match.problem()));
            }
        }
    }

    Optional<MarkedWork> workOf(Layout.Person person) {
        return Optional.ofNullable(workByPerson.get(person));
    }

    List<GradeChanges.Unmatched> unmatched() {
        return unmatched;
    }

    private Match match(Origin origin) {
        Student student = origin.student();
        if (origin.platform() == Platform.CANVAS && student.name().equals("anon")) {
            return Match.none("anonymous; download the work again once the names are shown");
        }
        if (origin.platform() == layout.platform() && origin.platform() != Platform.BRIGHTSPACE) {
            // Match by id only, since two students may have the same name.
            Match sameId = Match.onlyOne(byId.getOrDefault(plain(student.id().orElse("?")), List.of()));
            if (sameId.people().isEmpty() && byName.containsKey(wordsOf(student.name()))) {
                return Match.none("the row with that name has another id; is the gradebook for this assignment?");
            }
            return layout.platform() == Platform.MOODLE ? inMoodle(origin, sameId) : sameId;
        }
        return bySchoolsId(origin).orElseGet(() -> byName(student.name()));
    }

    /** A group's folder has the group's id, which may also be some participant's. */
    private Match inMoodle(Origin origin, Match sameId) {
        List<Layout.Person> members = groupOf(origin);
        if (!members.isEmpty()) {
            return new Match(members, Message.of(""));
        }
        for (Layout.Person person : sameId.people()) {
            if (!mayBe(person, wordsOf(origin.student().name()))) {
                return Match.none("the row with its id is " + person.shownName() + "'s");
            }
        }
        return sameId;
    }

    /** Whether the words of a Moodle folder's name fit the row that has the folder's id. */
    private boolean mayBe(Layout.Person person, List<String> words) {
        // With blind marking, every folder is called "Participant".
        if (wordsOf(person.row().cell(0).replaceAll("\\d", "")).equals(words)) {
            return true;
        }
        // A spreadsheet writes ? for each letter that its code page lacks.
        if (person.name().isEmpty()
                || person.name().contains("?")
                || (namesMayBeMisread && !TextFile.isAscii(person.name()))) {
            return !hasGroups;
        }
        return hasGroups
                ? words.containsAll(wordsOf(person.name()))
                : !Collections.disjoint(withoutAccents(words), withoutAccents(wordsOf(person.name())));
    }

    private static List<String> withoutAccents(List<String> words) {
        return words.stream()
                .map(word -> Normalizer.normalize(word, Normalizer.Form.NFD).replaceAll("\\p{M}", ""))
                .toList();
    }

    /** Canvas files a group's work under the group's name and one member's id. Its names have no spaces, so only the letters can be compared. */
    boolean isUnderAnotherName(Layout.Person person, Origin origin) {
        return origin.platform() == Platform.CANVAS
                && layout.platform() == Platform.CANVAS
                && TextFile.isAscii(person.name())
                && !wordsOf(person.name()).stream()
                        .allMatch(String.join(
                                "", withoutAccents(wordsOf(origin.student().name())))::contains);
    }

    private List<Layout.Person> groupOf(Origin origin) {
        List<String> words = wordsOf(origin.student().name());
        // The cell before the grade may be a marker's name, and a marker may be a student's namesake.
        boolean isGroup = origin.platform() == Platform.MOODLE && !words.isEmpty() && !byName.containsKey(words);
        return isGroup ? byGroup.getOrDefault(words, List.of()) : List.of();
    }

    /** These platforms give the school's own number or login. Gradescope gives one for each member of a team. */
    private Optional<Match> bySchoolsId(Origin origin) {
        if (!Set.of(Platform.GRADESCOPE, Platform.SCHOOLOGY, Platform.BLACKBOARD)
                .contains(origin.platform())) {
            return Optional.empty();
        }
        List<Match> members = origin.student().id().stream()
                .flatMap(ids -> Stream.of(ids.split(", ", -1)))
                .map(id -> Match.onlyOne(byOtherId.getOrDefault(plain(id), List.of())))
                .toList();
        List<Layout.Person> people = members.stream()
                .flatMap(member -> member.people().stream())
                .distinct()
                .toList();
        return people.isEmpty() ? Optional.empty() : Optional.of(new Match(people, Message.of("")));
    }

    /** The name may also be an id, or have an id beside it, as in {@code Ann Lee s1001}. */
    private Match byName(String name) {
        Set<Layout.Person> people = new LinkedHashSet<>();
        for (String part : name.split("[\\s_()]+", -1)) {
            for (Layout.Person person : byOtherId.getOrDefault(plain(part), List.of())) {
                List<String> others =
                        wordsOf(name.replaceFirst("(?<![^\\s_(])" + Pattern.quote(part) + "(?![^\\s_)])", ""));
                if (others.isEmpty()
                        || others.equals(wordsOf(person.name()))
                        || (person.name().isEmpty() && part.matches(".*[\\d.].*"))) {
                    people.add(person);
                }
            }
        }
        people.addAll(byOtherId.getOrDefault(plain(name), List.of()));
        if (people.isEmpty() && !wordsOf(name).isEmpty()) {
            people.addAll(byName.getOrDefault(wordsOf(name), List.of()));
        }
        if (people.isEmpty()
                && layout.people().stream().allMatch(person -> person.name().isEmpty())) {
            return Match.none("the gradebook has no names; export it with them");
        }
        if (people.isEmpty() && namesMayBeMisread && !TextFile.isAscii(name)) {
            return new Match(
                    List.of(),
                    Message.of("no row; if the gradebook is in another encoding, name it")
                            .flag("--encoding"));
        }
        return Match.onlyOne(List.copyOf(people));
    }

    /** An email address counts with and without its domain. */
    private static List<String> idsOf(Layout.Person person) {
        return person.otherIds().stream()
                .flatMap(id -> Stream.of(id, id.replaceFirst("@.*", "")))
                .map(Roster::plain)
                .filter(id -> !id.isEmpty())
                .toList();
    }

    private <K> Map<K, List<Layout.Person>> index(Function<Layout.Person, Stream<K>> keys) {
        Map<K, List<Layout.Person>> index = new HashMap<>();
        for (Layout.Person person : layout.people()) {
            keys.apply(person)
                    .distinct()
                    .forEach(key ->
                            index.computeIfAbsent(key, any -> new ArrayList<>()).add(person));
        }
        return index;
    }

    /** In lower case, and without the zeros that a spreadsheet drops from the front of a number, or puts after it. */
    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^0*(\\d+)(\\.0)?$", "$1");
    }

    /** "Lee, Ann" and "ann_lee" are the same name. */
    private static List<String> wordsOf(String name) {
        return WORD.matcher(plain(name).replaceAll("['’]", ""))
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }
}
