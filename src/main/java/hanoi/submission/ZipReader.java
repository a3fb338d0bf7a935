package hanoi.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/** Reads zips into memory. Nothing is unpacked to the disk, so a name in a zip cannot overwrite a file. */
final class ZipReader {
    private static final int MAX_MEGABYTES = 200;

    private ZipReader() {}

    static List<SubmittedFile> filesIn(SubmittedFile zip, int max) throws IOException {
        try {
            return filesIn(zip, max, UTF_8);
        } catch (IllegalArgumentException namesAreNotUtf8) {

            // Windows writes names in the DOS code page.
            return filesIn(zip, max, Charset.forName("IBM437"));
        }
    }

    private static List<SubmittedFile> filesIn(SubmittedFile zip, int max, Charset names) throws IOException {
        List<SubmittedFile> files = new ArrayList<>();
        int room = MAX_MEGABYTES << 20;
        int entries = 0;
        try (ZipInputStream in =
                new ZipInputStream(new BufferedInputStream(zip.content().get()), names)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                // A zip may state false sizes, so count the bytes that come out.
                byte[] bytes = entry.getSize() > room ? null : in.readNBytes(room + 1);
                if (bytes == null || bytes.length > room || ++entries > max) {
                    throw new UserError("The zip holds more than %s MB or %s files, which is the limit."
                            .formatted(MAX_MEGABYTES, Numbers.withCommas(max)));
                }
                room -= bytes.length;
                String path = Pattern.compile("[/\\\\]")
                        .splitAsStream(entry.getName())
                        .filter(part -> !part.matches("\\.{0,2}"))
                        .collect(joining("/"));
                if (!entry.getName().matches("(?s).*[/\\\\]") && !path.isEmpty() && !FolderReader.isJunk(path)) {
                    files.add(new SubmittedFile(path, () -> new ByteArrayInputStream(bytes), Optional.empty()));
                }
            }
        } catch (ZipException | EOFException e) {
            if (e.getCause() instanceof IllegalArgumentException badName) {
                throw badName;
            }
            throw new UserError("The zip is damaged, cut short or locked with a password.");
        }
        if (entries == 0) {
            throw new UserError("It is not a zip, or the zip is empty.");
        }
        files.sort(Comparator.comparing(SubmittedFile::path));
        return files;
    }
}
