package hanoi.ui.dialog;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.Picture;
import java.util.Collections;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class PagePreviewTest {
    @Test
    void pagesAreAsWideAsTheViewAndStandUnderEachOther() {
        PagePreview preview = new PagePreview(new ExportFonts());
        JPanel view = new JPanel();
        view.add(preview);
        view.setSize(224, 100);

        preview.show(Collections.nCopies(3, new Picture(100, 150, surface -> {})));

        assertThat(preview.getPreferredSize().height).isEqualTo(3 * 300 + 4 * 12);
        assertThat(preview.getAccessibleContext().getAccessibleDescription()).isEqualTo("3 pages");
    }
}
