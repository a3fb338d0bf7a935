package hanoi.drawing;

/** A student's picture and the model's. It holds only their codes, so that a whole class's pairs fit in memory. */
public record PicturePair(String own, String model) {
    public PictureDifference difference() {
        return new PictureComparison(new FinalPicture(own), new FinalPicture(model)).difference();
    }
}
