// For the compiler only, and never packaged.
package android.view;

public final class WindowInsets {
    public native DisplayCutout getDisplayCutout();
    public native android.graphics.Insets getInsets(int types);
    public native android.graphics.Insets getSystemGestureInsets();

    public static final class Type {
        public static native int displayCutout();
        public static native int systemBars();
        public static native int systemGestures();
    }
}
