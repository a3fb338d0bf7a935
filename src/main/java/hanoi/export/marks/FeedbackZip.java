package hanoi.export.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.submission.FeedbackName;
import hanoi.submission.Platform;
import hanoi.submission.SubmittedFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/** The feedback of a whole class, named as Canvas, Moodle or Brightspace takes it back. */
final class FeedbackZip {
    private final Map<String, byte[]> entries = new LinkedHashMap<>();
    private final List<String> leftOut = new ArrayList<>();

    /** {@code pages} has the feedback page of each piece of work. */
    FeedbackZip(List<MarkedWork> all, List<String> pages) throws IOException {
        for (int i = 0; i < all.size(); i++) {
            MarkedWork work = all.get(i);
            byte[] page = pages.get(i).getBytes(UTF_8);
            List<SubmittedFile> uploads =
                    work.submission().lister().apply(work.options().encoding());
            if (work.submission().origin().platform() != Platform.CANVAS) {
                FeedbackName.ofPage(work.submission(), uploads).ifPresent(name -> add(name, "html", page));
            } else if (!addForCanvas(work, uploads, page)) {
                leftOut.add(work.report().files().student().name());
            }
        }
    }

    /** Canvas hands the feedback to the student under the name of their own file, so it has to be a file of that kind. */
    private boolean addForCanvas(MarkedWork work, List<SubmittedFile> uploads, byte[] page) throws IOException {
        for (SubmittedFile upload : bestFirst(uploads, work.report())) {
            Optional<String> name = FeedbackName.ofCanvasUpload(upload);
            Optional<byte[]> content = name.isEmpty() ? Optional.empty() : feedbackInSameFileType(upload, work, page);
            if (content.isPresent()) {
                add(name.orElseThrow(), FilenameUtils.getExtension(upload.fileName()), content.get());
                return true;
            }
        }
        return false;
    }

    /** The file that has the suspect line, then those that were marked, then the rest. */
    private static List<SubmittedFile> bestFirst(List<SubmittedFile> uploads, Report report) {
        List<String> marked = new ArrayList<>(report.files().marked());
        String suspect = report.suspect().map(line -> line.file().name()).orElse("/");
        marked.sort(Comparator.comparing(path -> !path.replaceFirst(".*/", "").startsWith(suspect)));
        Set<SubmittedFile> sorted = new LinkedHashSet<>();
        for (String path : marked) {
            uploads.stream()
                    .filter(upload -> path.equals(upload.path()) || path.startsWith(upload.path() + "/"))
                    .forEach(sorted::add);
        }
        sorted.addAll(uploads);
        return List.copyOf(sorted);
    }

    /** The feedback as a file of the same type as the upload. Empty for a type that we cannot write, such as a PDF. */
    private static Optional<byte[]> feedbackInSameFileType(SubmittedFile upload, MarkedWork work, byte[] page)
            throws IOException {
        if (upload.hasExtension("zip")) {
            ByteArrayOutputStream zip = new ByteArrayOutputStream();
            write(Map.of("feedback.html", page), zip);
            return Optional.of(zip.toByteArray());
        }
        if (upload.hasExtension("html") || upload.hasExtension("htm")) {
            return Optional.of(page);
        }
        return FeedbackText.addedTo(upload, work);
    }

    /** Adds a file to the zip. A name that is taken gets a number, so a student with two rows gets both files. */
    private void add(String name, String extension, byte[] content) {
        String ending = "." + (extension.matches("\\w+") ? extension : "txt");
        String path = name + ending;
        for (int copy = 2; entries.containsKey(path); copy++) {
            path = name + "-" + copy + ending;
        }
        entries.put(path, content);
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    List<String> remarks() {
        if (leftOut.isEmpty()) {
            return List.of();
        }
        return List.of(
                "Canvas takes no feedback file for a typed answer, a document or a picture. Send these students their pages yourself: "
                        + String.join("; ", leftOut) + ".");
    }

    void write(OutputStream out) throws IOException {
        write(entries, out);
    }

    private static void write(Map<String, byte[]> files, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            zip.putNextEntry(new ZipEntry(file.getKey()));
            zip.write(file.getValue());
        }
        zip.finish();
    }
}
