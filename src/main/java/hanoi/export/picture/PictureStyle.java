package hanoi.export.picture;

import hanoi.draw.Theme;

/** The kind of file that pictures are saved as, and how they look in it. */
public record PictureStyle(PictureFormat format, Theme theme, SlideOptions slides) {
    public static PictureStyle of(PictureFormat format, Theme theme) {
        return new PictureStyle(format, theme, SlideOptions.DEFAULT);
    }
}
