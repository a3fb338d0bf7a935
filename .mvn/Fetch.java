import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** For mvnw: {@code java Fetch.java URL SHA512 FILE} saves a download, but only if it has that checksum. */
final class Fetch {
    private static final int PATIENCE_MILLIS = 60_000;

    private Fetch() {}

    public static void main(String[] args) throws NoSuchAlgorithmException {
        System.setProperty("java.net.useSystemProxies", "true");
        try {
            byte[] bytes = download(args[0]);
            String found = HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-512").digest(bytes));
            if (!found.equalsIgnoreCase(args[1])) {
                fail("The SHA-512 of " + args[0] + " is not the pinned one, so it was not used.");
            }
            Files.write(Path.of(args[2]), bytes);
        } catch (IOException | IllegalArgumentException e) {
            fail("Cannot fetch " + args[0] + " (" + e + "). Try again, or install Maven 3.8 or later.");
        }
    }

    private static byte[] download(String url) throws IOException {
        URLConnection connection = URI.create(url).toURL().openConnection();
        connection.setConnectTimeout(PATIENCE_MILLIS);
        connection.setReadTimeout(PATIENCE_MILLIS);
        try (InputStream in = connection.getInputStream()) {
            return in.readAllBytes();
        }
    }

    private static void fail(String message) {
        System.err.println("mvnw: " + message);
        System.exit(1);
    }
}
