package hanoi.export.picture;

/** The kinds of picture file. */
public enum PictureFormat {
    SVG,
    PNG,
    PDF,
    GIF;

    public boolean holdsManySteps() {
        return this == PDF || this == GIF;
    }
}
