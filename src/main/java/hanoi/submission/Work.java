package hanoi.submission;

import java.util.ArrayList;
import java.util.List;

/** One row of the marks while the class is being split. */
final class Work {
    final String name;
    /** The files and folders that this row was made from, for finding the owner of a left-over file. */
    final List<String> places = new ArrayList<>();

    final List<SubmittedFile> files = new ArrayList<>();
    final List<PassedOver> passedOver = new ArrayList<>();
    final List<String> concerns = new ArrayList<>();
    Student student;
    Platform platform = Platform.NONE;

    Work(String name, Student student) {
        this.name = name;
        this.student = student;
    }

    Work with(ClassEntry entry) {
        places.add(entry.path());
        files.addAll(entry.files());
        return this;
    }

    Submission toSubmission() {
        List<SubmittedFile> own = List.copyOf(files);
        return new Submission(
                name, encoding -> own, new Origin(student, platform, List.copyOf(passedOver), List.copyOf(concerns)));
    }
}
