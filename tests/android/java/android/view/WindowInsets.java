package android.view;

import android.graphics.Insets;
import android.os.Build;

/** A phone with its camera at the left and a gesture edge at the bottom. phone.py has the same. */
public class WindowInsets {
    static final int CUTOUT_AT_LEFT = 40, GESTURES_AT_BOTTOM = 24;
    static final int BARS = 1, CUTOUT = 2, GESTURES = 4;

    public static class Type {
        public static int systemBars() { Build.since(30); return BARS; }
        public static int displayCutout() { Build.since(30); return CUTOUT; }
        public static int systemGestures() { Build.since(30); return GESTURES; }
    }

    public DisplayCutout getDisplayCutout() { Build.since(28); return new DisplayCutout(); }
    public Insets getSystemGestureInsets() { Build.since(29); return of(GESTURES); }
    public Insets getInsets(int types) { Build.since(30); return of(types); }

    private static Insets of(int types) {
        Insets insets = new Insets();
        if ((types & CUTOUT) != 0) insets.left = CUTOUT_AT_LEFT;
        if ((types & GESTURES) != 0) insets.bottom = GESTURES_AT_BOTTOM;
        return insets;
    }
}
