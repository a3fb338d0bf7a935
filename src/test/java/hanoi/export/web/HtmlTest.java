package hanoi.export.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class HtmlTest {
    @Test
    void aUsersTextStaysText() {
        assertThat(Html.render("head", Map.of("title", "<b>&amp;"))).contains("<title>&lt;b&gt;&amp;amp;</title>");
    }
}
