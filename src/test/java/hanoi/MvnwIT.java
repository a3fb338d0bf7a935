package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The script that finds or fetches Maven, against a stand-in for Apache's archive on the loopback address. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MvnwIT {
    private static final String DOWNLOAD = "/3.9.99/binaries/apache-maven-3.9.99-bin.tar.gz";

    private final AtomicInteger downloads = new AtomicInteger();
    private Path root;
    private Path project;
    private HttpServer archive;
    private byte[] tarball;

    @BeforeEach
    void serveAMaven(@TempDir Path temporary) throws Exception {
        root = Files.createDirectory(temporary.resolve("with space"));
        project = Files.createDirectories(root.resolve("project/.mvn")).getParent();
        Files.copy(Path.of("mvnw"), project.resolve("mvnw"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(Path.of(".mvn/Fetch.java"), project.resolve(".mvn/Fetch.java"));
        fakeMaven(root.resolve("apache-maven-3.9.99/bin"), "3.9.99");
        Outcome.of(new ProcessBuilder("tar", "-czf", "maven.tgz", "apache-maven-3.9.99").directory(root.toFile()), "");
        tarball = Files.readAllBytes(root.resolve("maven.tgz"));
        archive = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        archive.createContext(DOWNLOAD, exchange -> {
            downloads.incrementAndGet();
            exchange.sendResponseHeaders(200, tarball.length);
            exchange.getResponseBody().write(tarball);
            exchange.close();
        });
        archive.start();
        Files.writeString(
                project.resolve(".mvn/maven.properties"),
                "version=3.9.99\narchive=http://127.0.0.1:%d\nsha512=%s\n"
                        .formatted(
                                archive.getAddress().getPort(),
                                HexFormat.of()
                                        .formatHex(MessageDigest.getInstance("SHA-512")
                                                .digest(tarball))));
    }

    @AfterEach
    void stopServing() {
        archive.stop(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.8.1", "3.9.6", "3.10.0", "4.0.0"})
    void usesAnInstalledMavenThatIsNewEnough(String version) throws Exception {
        assertThat(mvnw(version).out()).isEqualTo("Apache Maven " + version + " <verify><two words>\n");
        assertThat(downloads).hasValue(0);
    }

    @Test
    void fetchesThePinnedMavenOnceWhereTheInstalledOneIsOld() throws Exception {
        for (int time = 0; time < 2; time++) {
            assertThat(mvnw("3.6.3").out()).isEqualTo("Apache Maven 3.9.99 <verify><two words>\n");
        }
        assertThat(downloads).hasValue(1);
        assertThat(root.resolve("cache").toFile().list()).containsExactly("apache-maven-3.9.99");
    }

    @Test
    void refusesADownloadWithAnotherChecksum() throws Exception {
        tarball[tarball.length / 2] ^= 1;
        assertRefused(mvnw("3.6.3"), "SHA-512");
    }

    @Test
    void saysSoWhenTheArchiveHasNoSuchFile() throws Exception {
        archive.removeContext(DOWNLOAD);
        assertRefused(mvnw("3.6.3"), "Cannot fetch");
    }

    private void assertRefused(Outcome outcome, String cause) {
        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(cause);
        assertThat(root.resolve("cache")).isEmptyDirectory();
    }

    private Outcome mvnw(String installedVersion) throws Exception {
        fakeMaven(root.resolve("installed"), installedVersion);
        ProcessBuilder command = new ProcessBuilder(project.resolve("mvnw").toString(), "verify", "two words");
        command.environment().remove("MVNW_ARCHIVE");
        command.environment().put("PATH", root.resolve("installed") + File.pathSeparator + System.getenv("PATH"));
        command.environment().put("MVNW_CACHE", root.resolve("cache").toString());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return Outcome.of(command, "");
    }

    private static void fakeMaven(Path bin, String version) throws IOException {
        Path script = Files.createDirectories(bin).resolve("mvn");
        Files.writeString(script, "#!/bin/sh\nprintf 'Apache Maven " + version + " '; printf '<%s>' \"$@\"; echo\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
    }
}
