package dev.pitwall.report;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import dev.pitwall.core.Masking;
import java.io.StringWriter;
import java.io.Writer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.Locale;

/** A page that needs no other file and runs no script: Pitwall's frame and style around one Mustache template. */
public final class HtmlPage {
    private static final String ROOT = "dev/pitwall";
    private static final MustacheFactory PLAIN = new DefaultMustacheFactory(ROOT);
    private static final MustacheFactory MASKING = new DefaultMustacheFactory(ROOT) {
        @Override
        public void encode(String value, Writer writer) {
            super.encode(Masking.mask(value), writer);
        }
    };

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss z", Locale.ROOT);

    private HtmlPage() {}

    /** What the frame's template reads. */
    public record Frame(String title, String body) {}

    /**
     * Fills a template, in which {@code {{name}}} is masked and escaped. Pictures go in with three braces.
     *
     * @param template a resource under {@code dev/pitwall}, such as {@code report/patrol.mustache}
     * @param model a public record, whose components and methods the template names
     */
    public static String render(String title, String template, Object model) {
        return render(MASKING, title, template, model);
    }

    /** For a person who has asked for the real values. */
    public static String renderUnmasked(String title, String template, Object model) {
        return render(PLAIN, title, template, model);
    }

    /** An image or a video as the value of a {@code src} attribute. */
    public static String dataUri(String mediaType, byte[] content) {
        return "data:" + mediaType + ";base64," + Base64.getEncoder().encodeToString(content);
    }

    /** A time as every report gives it: the host's, with its zone. */
    public static String when(Instant time) {
        return TIME.format(time.atZone(ZoneId.systemDefault()));
    }

    private static String render(MustacheFactory templates, String title, String template, Object model) {
        return fill(templates, "report/frame.mustache", new Frame(title, fill(templates, template, model)));
    }

    private static String fill(MustacheFactory templates, String template, Object model) {
        return templates.compile(template).execute(new StringWriter(), model).toString();
    }
}
