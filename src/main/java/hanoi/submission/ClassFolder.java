package hanoi.submission;

import hanoi.io.TextFile;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Splits a folder or a zip, as a course platform exports it, into one submission for each entry. */
public final class ClassFolder {

    private ClassFolder() {}

    /** The submissions, by name. Throws a {@link UserError} if there are none, or the class is past a limit. */
    public static List<Submission> in(Path path) {
        return ReadErrors.named(path.toString(), () -> {
            boolean isFolder = Files.isDirectory(path);
            List<SubmittedFile> files = isFolder
                    ? FolderReader.filesIn(path, SubmittedFile.MAX_IN_A_CLASS)
                    : withoutTopFolder(ZipReader.filesIn(SubmittedFile.of(path, ""), SubmittedFile.MAX_IN_A_CLASS));
            Map<String, List<SubmittedFile>> entries = split(files);
            if (isFolder) {
                // A student whose folder is empty still gets a row.
                try (Stream<Path> inner = Files.list(path)) {
                    inner.filter(Files::isDirectory)
                            .map(folder -> String.valueOf(folder.getFileName()))
                            .filter(name -> !FolderReader.isJunk(name))
                            .forEach(name -> entries.putIfAbsent(name, List.of()));
                }
            }
            if (entries.isEmpty()) {
                throw new UserError("There is nothing in it to mark.");
            }
            return entries.entrySet().stream()
                    .map(entry -> submission(entry.getKey(), entry.getValue()))
                    .toList();
        });
    }

    private static Submission submission(String name, List<SubmittedFile> files) {
        boolean fromPlatform =
                !files.isEmpty() && PlatformNames.studentOf(files.get(0)).isPresent();
        return new Submission(name, encoding -> fromPlatform ? PlatformNames.latest(files, encoding) : files);
    }

    private static Map<String, List<SubmittedFile>> split(List<SubmittedFile> files) {
        Map<String, Long> ofStudent = files.stream()
                .flatMap(file -> PlatformNames.studentOf(file).stream())
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Map<String, List<SubmittedFile>> entries =
                new TreeMap<>(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()));
        Optional<SubmittedFile> sharedInput = files.stream()
                .filter(file -> file.isInput() && !file.path().contains("/"))
                .findFirst();
        for (SubmittedFile file : files) {
            if (!sharedInput.equals(Optional.of(file))) {
                String student = PlatformNames.studentOf(file).orElse("");
                String name = ofStudent.getOrDefault(student, 0L) > 1 ? student : topFolderOf(file);
                entries.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
            }
        }
        entries.values().stream()
                .filter(entry -> entry.get(0).isJava() && !entry.get(0).path().contains("/"))
                .forEach(entry -> sharedInput.ifPresent(entry::add));
        return entries;
    }

    /** Removes the top folder that zipping a class adds. A folder with only one program or list is a student's. */
    private static List<SubmittedFile> withoutTopFolder(List<SubmittedFile> files) throws IOException {
        if (files.stream().map(ClassFolder::topFolderOf).distinct().count() != 1
                || !files.get(0).path().contains("/")
                || topFolderOf(files.get(0)).contains("assignsubmission")) {
            return files;
        }
        int answers = 0;
        for (SubmittedFile file : files) {
            answers += !file.isInput() && (!file.isJava() || hasMain(file)) ? 1 : 0;
        }
        int top = topFolderOf(files.get(0)).length() + 1;
        return answers <= 1
                ? files
                : files.stream()
                        .map(file -> file.withPath(file.path().substring(top)))
                        .toList();
    }

    private static boolean hasMain(SubmittedFile source) throws IOException {
        try {
            return source.tokens(TextFile.DEFAULT_ENCODING).contains("main");
        } catch (UserError e) {
            return true;
        }
    }

    private static String topFolderOf(SubmittedFile file) {
        return file.path().split("/", 2)[0];
    }
}
