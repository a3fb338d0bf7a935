package hanoi.recorder.child.screen;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.BufferedImageOp;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;

/** The methods of {@link Graphics2D} that work on pixels. We record shapes, so each of them ends the run and is named. */
abstract class NoImageGraphics extends Graphics2D {
    @Override
    public boolean drawImage(Image image, AffineTransform how, ImageObserver observer) {
        throw Screen.lacks("Graphics.drawImage");
    }

    @Override
    public void drawImage(BufferedImage image, BufferedImageOp filter, int x, int y) {
        throw Screen.lacks("Graphics.drawImage");
    }

    @Override
    public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        throw Screen.lacks("Graphics.drawImage");
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        throw Screen.lacks("Graphics.drawImage");
    }

    @Override
    public boolean drawImage(Image image, int x, int y, Color behind, ImageObserver observer) {
        throw Screen.lacks("Graphics.drawImage");
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, Color behind, ImageObserver observer) {
        throw Screen.lacks("Graphics.drawImage");
    }

    @Override
    public boolean drawImage(
            Image image, int x1, int y1, int x2, int y2, int u1, int v1, int u2, int v2, ImageObserver observer) {
        throw Screen.lacks("Graphics.drawImage");
    }

    @Override
    public boolean drawImage(
            Image image,
            int x1,
            int y1,
            int x2,
            int y2,
            int u1,
            int v1,
            int u2,
            int v2,
            Color behind,
            ImageObserver observer) {
        throw Screen.lacks("Graphics.drawImage");
    }

    @Override
    public void drawRenderedImage(RenderedImage image, AffineTransform how) {
        throw Screen.lacks("Graphics.drawRenderedImage");
    }

    @Override
    public void drawRenderableImage(RenderableImage image, AffineTransform how) {
        throw Screen.lacks("Graphics.drawRenderableImage");
    }

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {
        throw Screen.lacks("Graphics.copyArea");
    }

    @Override
    public void setXORMode(Color colour) {
        throw Screen.lacks("Graphics.setXORMode");
    }

    @Override
    public GraphicsConfiguration getDeviceConfiguration() {
        throw Screen.lacks("Graphics.getDeviceConfiguration");
    }

    @Override
    public void setPaintMode() {}

    @Override
    public void dispose() {}
}
