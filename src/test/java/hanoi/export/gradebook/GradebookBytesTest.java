package hanoi.export.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.grading.MarkedWork;
import hanoi.io.TextFile;
import hanoi.subject.RunOptions;
import hanoi.submission.Origin;
import hanoi.submission.Platform;
import hanoi.submission.Student;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The expected file is put together from the same pieces as the teacher's, without the code that reads it. */
class GradebookBytesTest {
    private static final Map<String, List<String>> NAMES = new TreeMap<>(Map.of(
            "UTF-8", List.of("Müller, Jörg", "李 明", "O\"Neil; Pat"),
            "UTF-16LE", List.of("Ꭼ,Ȣ", "Ĭ\u0a0dഊ", "李 明"),
            "UTF-16BE", List.of("Ꭼ,Ȣ", "Ĭ\u0a0dഊ", "李 明"),
            "windows-1252", List.of("Lefèvre, François", "Two\nLines", "=1+1"),
            "windows-1250", List.of("Šťastný, Jiří", "Łukasz Ź", "Ť ť"),
            "x-MacRoman", List.of("Lefèvre, François", "Åsa Çelik", "êùè"),
            "Shift_JIS", List.of("佐藤 花子", "表 ソ", "ポ|能"),
            "GBK", List.of("王, 小明", "丂亅", "甲乙")));

    private static final List<String> LISTS = List.of(
            "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n", "A -> C\nA -> B\nC -> B\nA -> C\n", "no moves");
    private static final List<String> SCORES = List.of("10", "2.9", "");

    @Property(tries = 300, seed = "23")
    void onlyTheCellsThatAreMeantChange(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String encoding = any(List.copyOf(NAMES.keySet()), random);
        String separator = any(List.of(",", ";", "\t"), random);
        String sign = any(List.of(".", ","), random);
        boolean quotesAll = random.nextBoolean();
        boolean replaces = random.nextBoolean();
        UnaryOperator<String> cell = text -> quotesAll || text.contains(separator) || text.matches("(?s).*[\"\n].*")
                ? '"' + text.replace("\"", "\"\"") + '"'
                : text;
        Function<List<String>, String> line = cells -> cells.stream().map(cell).collect(joining(separator));
        String start =
                (encoding.startsWith("UTF-16") || (encoding.equals("UTF-8") && random.nextBoolean()) ? "\uFEFF" : "")
                        + line.apply(List.of("Student", "ID", "Section", "Lab 10 (4)", "Lab 1 (5)", "Quiz (6)"))
                        + "\r\n"
                        + line.apply(List.of("  Points Possible", "", "", "5", "10" + sign + "00", "5"));
        StringBuilder before = new StringBuilder(start);
        StringBuilder after = new StringBuilder(start);
        List<SubmittedFile> handedIn =
                new ArrayList<>(List.of(SubmittedFile.ofText("stranger_9_900_m.txt", LISTS.get(0))));
        for (int id = 100, end = 101 + random.nextInt(6); id < end; id++) {
            int work = random.nextInt(LISTS.size() + 1);
            String old = any(List.of("", "", "EX", "7" + sign + "50", "0"), random);
            String score = work < LISTS.size() ? SCORES.get(work).replace(".", sign) : "";
            if (work < LISTS.size()) {
                handedIn.add(SubmittedFile.ofText("name_" + id + "_" + id + "0_m.txt", LISTS.get(work)));
            }
            List<String> cells = new ArrayList<>(List.of(
                    any(NAMES.get(encoding), random),
                    String.valueOf(id),
                    any(List.of("1,2", "1.5", " a "), random),
                    "3",
                    old,
                    any(List.of("", "004"), random)));
            String lineEnd = any(List.of("\n", "\r\n", "\r", "\r\n\r\n"), random);
            before.append(lineEnd).append(line.apply(cells));
            if (!score.isEmpty() && (old.isEmpty() || replaces)) {
                cells.set(4, score);
            }
            // A cell that had quotes keeps them.
            String written = line.apply(cells);
            if (!quotesAll && old.contains(separator) && !cells.get(4).contains(separator)) {
                written = line.apply(cells.subList(0, 4))
                        + separator
                        + '"'
                        + cells.get(4)
                        + '"'
                        + separator
                        + cell.apply(cells.get(5));
            }
            after.append(lineEnd).append(written);
        }
        String end = any(List.of("", "\n", "\r\n\r\n"), random);
        Charset charset = Charset.forName(encoding);
        assertThat(filledIn((before + end).getBytes(charset), handedIn, replaces))
                .as("%s in %s", before, encoding)
                .isEqualTo((after + end).getBytes(charset));
    }

    @Test
    void aRowThatASpreadsheetHasCutShortIsMadeLonger() throws IOException {
        byte[] filled = filledIn(
                "Student,ID,Section,Quiz (4),Lab 1 (5)\nLee,101\n".getBytes(UTF_8),
                List.of(SubmittedFile.ofText("lee_101_900_m.txt", LISTS.get(0))),
                false);
        assertThat(filled).asString(UTF_8).endsWith("\nLee,101,,,10\n");
    }

    private static byte[] filledIn(byte[] bytes, List<SubmittedFile> handedIn, boolean replaces) throws IOException {
        List<MarkedWork> work = new ArrayList<>();
        for (SubmittedFile file : handedIn) {
            Student student = new Student("name", Optional.of(file.path().split("_", -1)[1]));
            Submission submission = new Submission(
                    file.path(), encoding -> List.of(file), new Origin(student, Platform.CANVAS, List.of(), List.of()));
            work.add(new MarkedWork(submission, RunOptions.DEFAULT, Programs.check(submission, RunOptions.DEFAULT)));
        }
        Path file = Files.write(Files.createTempFile("gradebook", ".csv"), bytes);
        try {
            Gradebook book = Gradebook.read(file, TextFile.DEFAULT_ENCODING);
            return book.filledIn(book.changesIn(book.column(Optional.of("Lab 1")), work), change -> replaces)
                    .bytes();
        } finally {
            Files.delete(file);
        }
    }

    private static String any(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
