package hanoi.submission;

import hanoi.source.mend.JavaText;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Answers that were typed into a course platform, or saved as text: a web page is its text, and Java in a .txt is Java. */
final class TypedAnswers {
    private static final Pattern SUBMISSION_FIELD = Pattern.compile("(?sm)^Submission Field:\\n(.*?)(^Comments:|\\z)");
    private static final String NO_ANSWER = "There is no student submission text data";

    private TypedAnswers() {}

    /** The file as it is to be read. One that is too large, or is no text, is left for its reader to explain. */
    static SubmittedFile read(SubmittedFile file, Charset encoding) throws IOException {
        boolean isPage = file.hasExtension("html") || file.hasExtension("htm");
        if (file.isInput()
                || !(isPage || file.hasExtension("txt") || !file.fileName().contains("."))) {
            return file;
        }
        String text;
        try {
            text = file.readSmall(encoding).text();
        } catch (UserError notAShortText) {
            return file;
        }
        SubmittedFile plain = isPage ? SubmittedFile.ofText(file.path(), textOf(text)) : file;
        boolean isJava = JavaText.isAllJava(isPage ? plain.readSmall(encoding).text() : text);
        return new SubmittedFile(plain.path(), plain.content(), plain.file(), isJava);
    }

    /** What was typed into Blackboard's text box, which is kept in its receipt. */
    static Optional<SubmittedFile> inReceipt(SubmittedFile receipt, String text) {
        Matcher field = SUBMISSION_FIELD.matcher(text);
        if (!field.find() || field.group(1).isBlank() || field.group(1).contains(NO_ANSWER)) {
            return Optional.empty();
        }
        String answer = field.group(1);
        return Optional.of(SubmittedFile.ofText(
                receipt.path(), answer.strip().matches("(?s)<(p|div|pre)\\b.*") ? textOf(answer) : answer));
    }

    /** With a line for each paragraph, row and line break. Canvas puts the student's name in a heading, which is left out. */
    private static String textOf(String html) {
        Document page = Jsoup.parse(html);
        page.select("h1, script, style").remove();
        page.select("td, th").forEach(cell -> cell.appendText("\t"));
        for (Element block : page.select("p, div, li, tr, pre, h2, h3, h4")) {
            block.after(new TextNode("\n"));
        }
        return page.body().wholeText().replace('\u00a0', ' ');
    }
}
