package hanoi.export.web;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import hanoi.io.Resources;
import java.io.Reader;
import java.io.StringReader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Fills the Mustache templates beside this class. Every value is escaped, and users' text never goes into an attribute. */
public final class Html {
    private static final Map<String, Template> TEMPLATES = new ConcurrentHashMap<>();

    private static final Mustache.Compiler COMPILER = Mustache.compiler()
            .withEscaper(Html::escaped)
            .emptyStringIsFalse(true)
            .withLoader(Html::load);

    private Html() {}

    /** {@code values} is a record or a map. In a section, an empty text counts as false. */
    public static String render(String template, Object values) {
        return TEMPLATES
                .computeIfAbsent(template, name -> COMPILER.compile(load(name)))
                .execute(values);
    }

    /** For text between tags. */
    public static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static Reader load(String name) {
        return new StringReader(Resources.text(Html.class, name + ".html"));
    }
}
