package hanoi.source.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Finds the JDK's classes for javac, and remembers them: listing its packages is half of a short compile. It never holds a program's. */
final class JdkClassFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private record Listing(Location module, String packageName, Set<JavaFileObject.Kind> kinds) {}

    private final Map<Listing, List<JavaFileObject>> listings = new HashMap<>();
    private final IdentityHashMap<JavaFileObject, String> names = new IdentityHashMap<>();

    JdkClassFiles(JavaCompiler compiler) {
        super(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8));
        try {
            fileManager.setLocation(StandardLocation.CLASS_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location instanceof StandardLocation || recurse) {
            return super.list(location, packageName, kinds, recurse);
        }
        Listing listing = new Listing(location, packageName, Set.copyOf(kinds));
        List<JavaFileObject> files = listings.get(listing);
        if (files == null) {
            files = new ArrayList<>();
            for (JavaFileObject file : super.list(location, packageName, kinds, false)) {
                files.add(file);
                names.put(file, super.inferBinaryName(location, file));
            }
            listings.put(listing, files);
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        String name = names.get(file);
        return name == null ? super.inferBinaryName(location, file) : name;
    }
}
