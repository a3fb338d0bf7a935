package hanoi.export.marks;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.grading.Report;
import hanoi.text.Message;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReportFormatTest {
    private static final Report REFUSED =
            Report.unreadable("Ada", Message.of("Trust it").flag("--trust").then("."));

    private static String written(ReportFormat format) throws IOException {
        StringWriter out = new StringWriter();
        format.write(List.of(REFUSED), out);
        return out.toString();
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "CSV", "JSON"})
    void theTeacherIsToldTheFlag(ReportFormat format) throws IOException {
        assertThat(written(format)).contains("Trust it (--trust).");
    }

    @Test
    void aStudentIsNot() throws IOException {
        assertThat(written(ReportFormat.GRADESCOPE)).contains("Trust it.").doesNotContain("--trust");
    }
}
