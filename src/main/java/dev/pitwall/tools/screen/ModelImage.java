package dev.pitwall.tools.screen;

import dev.pitwall.device.screen.Png;
import dev.pitwall.tools.Illustrated;
import dev.pitwall.tools.ImageScale;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.List;

/** A screenshot made small enough for a model. */
public record ModelImage(Illustrated.Picture picture, ImageScale scale) {
    public static final int MAX_SIDE = 1280;
    public static final int MAX_BASE64_BYTES = 700_000;

    private static final double SHRINK = 0.8;

    /** PNG keeps text sharp; a map or a photo that is too large as PNG goes as JPEG, smaller still if it must. */
    public static ModelImage of(Png screenshot, int maxWidth) {
        BufferedImage full = screenshot.decode();
        double fit =
                Math.min((double) Math.min(maxWidth, MAX_SIDE) / full.getWidth(), (double) MAX_SIDE / full.getHeight());
        for (double ratio = Math.min(1, fit); ; ratio *= SHRINK) {
            BufferedImage small = scaled(full, ratio);
            for (String format : List.of("png", "jpeg")) {
                String base64 = Base64.getEncoder().encodeToString(Png.encode(small, format));
                if (base64.length() <= MAX_BASE64_BYTES) {
                    return new ModelImage(
                            new Illustrated.Picture("image/" + format, base64),
                            new ImageScale(small.getWidth(), small.getHeight(), full.getWidth(), full.getHeight()));
                }
            }
        }
    }

    private static BufferedImage scaled(BufferedImage full, double ratio) {
        int width = Math.max(1, (int) Math.round(full.getWidth() * ratio));
        int height = Math.max(1, (int) Math.round(full.getHeight() * ratio));
        return resized(full, width, height);
    }

    static BufferedImage resized(BufferedImage image, int width, int height) {
        // Bilinear filtering skips pixels when it more than halves, which breaks up small text.
        BufferedImage full = image.getWidth() > 2 * width ? resized(image, 2 * width, 2 * height) : image;
        BufferedImage small = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = small.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(full, 0, 0, width, height, null);
        graphics.dispose();
        return small;
    }
}
