// For the compiler only, and never packaged.
package android.view;

public final class DisplayCutout {
    public native int getSafeInsetLeft();
    public native int getSafeInsetTop();
    public native int getSafeInsetRight();
    public native int getSafeInsetBottom();
}
