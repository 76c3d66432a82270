package android.view;

public class DisplayCutout {
    public int getSafeInsetLeft() { return WindowInsets.CUTOUT_AT_LEFT; }
    public int getSafeInsetTop() { return 0; }
    public int getSafeInsetRight() { return 0; }
    public int getSafeInsetBottom() { return 0; }
}
