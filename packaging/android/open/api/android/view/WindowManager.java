// For the compiler only, and never packaged. Fields have no values, so the phone's own are read.
package android.view;

public interface WindowManager {
    class LayoutParams {
        public static int LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
        public int layoutInDisplayCutoutMode;
    }
}
