package hanoi.export.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A real browser for the tests of a class: Chromium, or Firefox with {@code -Dbrowser=firefox}. With no Chromium they are skipped, unless {@code -Dbrowser=required} is given. */
final class Browser implements AutoCloseable {
    private final boolean isFirefox = "firefox".equals(System.getProperty("browser"));
    RemoteWebDriver driver = isFirefox ? firefox(false) : chromium();
    private boolean isDark;

    private static FirefoxDriver firefox(boolean isDark) {
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver").orElseThrow())
                        .withLogOutput(OutputStream.nullOutputStream())
                        .build(),
                new FirefoxOptions()
                        .setBinary(
                                onPath("firefox-esr", "firefox").orElseThrow().toPath())
                        .addArguments("-headless")
                        .addPreference("layout.css.prefers-color-scheme.content-override", isDark ? 0 : 1));
    }

    private static ChromeDriver chromium() {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        if (chromium.isEmpty() || chromedriver.isEmpty()) {
            String message = "The tests of the web page are skipped: they need chromium and chromedriver on the PATH.";
            assertThat(System.getProperty("browser")).as(message).isNotEqualTo("required");
            System.err.println(message);
            Assumptions.abort(message);
        }
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-sync",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-dev-shm-usage");
        // Chromium does not start as root with its sandbox on.
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.orElseThrow())
                        .build(),
                options);
    }

    private static Optional<File> onPath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    void open(Path page, String hash, int width, boolean wantsDark) {
        open(page, hash, width, 700, wantsDark);
    }

    /** Each page gets a tab of its own, and so an empty session storage. */
    void open(Path page, String hash, int width, int height, boolean wantsDark) {
        if (isFirefox && wantsDark != isDark) {
            driver.quit();
            driver = firefox(wantsDark);
        }
        isDark = wantsDark;
        String old = driver.getWindowHandle();
        String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        driver.switchTo().window(old).close();
        driver.switchTo().window(fresh);
        if (driver instanceof ChromeDriver chrome) {
            chrome.executeCdpCommand(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
            chrome.executeCdpCommand(
                    "Emulation.setEmulatedMedia",
                    Map.of(
                            "features",
                            List.of(Map.of("name", "prefers-color-scheme", "value", isDark ? "dark" : "light"))));
        } else {
            // Firefox's window is never narrower than about 500.
            driver.manage()
                    .window()
                    .setSize(new org.openqa.selenium.Dimension(
                            width, height + ((Number) script("outerHeight - innerHeight")).intValue()));
        }
        driver.get(page.toUri() + hash);
    }

    Object script(String expression) {
        return driver.executeScript("return " + expression);
    }

    void doubleClick(String selector) {
        new Actions(driver).doubleClick(find(selector)).perform();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return find(selector).getDomProperty("textContent");
    }

    List<String> texts(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .map(each -> each.getDomProperty("textContent"))
                .toList();
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void swipe(int fromX, int toX, int y) {
        if (!(driver instanceof ChromeDriver chrome)) {
            // Firefox on a desktop has no touch events, so these are made up.
            driver.executeScript(
                    "for (const [type, clientX] of [['touchstart', arguments[0]], ['touchend', arguments[1]]]) document.elementFromPoint(arguments[0], arguments[2])"
                            + ".dispatchEvent(Object.assign(new Event(type, {bubbles: true}), {changedTouches: [{clientX, clientY: arguments[2]}]}))",
                    fromX,
                    toX,
                    y);
            return;
        }
        chrome.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        chrome.executeCdpCommand(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchStart", "touchPoints", List.of(Map.of("x", fromX, "y", y))));
        chrome.executeCdpCommand(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchMove", "touchPoints", List.of(Map.of("x", toX, "y", y))));
        chrome.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** The driver asks again until the element is there. */
    void await(String selector) {
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
        try {
            find(selector);
        } finally {
            driver.manage().timeouts().implicitlyWait(Duration.ZERO);
        }
    }

    /** Script errors and blocked requests since the last call. Firefox's driver keeps no such log. */
    List<String> errors() {
        if (isFirefox) {
            return List.of();
        }
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
