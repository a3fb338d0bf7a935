package hanoi.recorder.child.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RunRequestTest {
    @Test
    void aRequestComesThroughThePipeUnchanged() throws IOException {
        LineSites sites = new LineSites(2);
        sites.set(0, SiteAction.READ, 7);
        sites.set(1, SiteAction.CALL, -1);
        String input = "é\n".repeat(50_000);
        RunRequest sent =
                new RunRequest("A", "main", "", List.of("", "two"), input, true, 3, new RunLimits(10, 20, true), sites);
        ByteArrayOutputStream pipe = new ByteArrayOutputStream();

        RunRequest.writeClasses(Map.of("A", new byte[] {1, 2}), new DataOutputStream(pipe));
        sent.writeTo(new DataOutputStream(pipe));

        DataInputStream in = new DataInputStream(new ByteArrayInputStream(pipe.toByteArray()));
        assertThat(RunRequest.readClasses(in).get("A")).containsExactly(1, 2);
        assertThat(RunRequest.readFrom(in)).usingRecursiveComparison().isEqualTo(sent);
        assertThat(in.read()).isEqualTo(-1);
    }
}
