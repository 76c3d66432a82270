package android.view;

import android.os.Build;
import standin.Phone;

public class Window implements WindowInsetsController {
    public View getDecorView() { return new View(); }
    public WindowManager.LayoutParams getAttributes() { return new WindowManager.LayoutParams(); }
    /** The game sets only the cutout mode, which is this new. */
    public void setAttributes(WindowManager.LayoutParams attributes) { Build.since(28); }
    public void setDecorFitsSystemWindows(boolean fits) { Build.since(30); }
    public WindowInsetsController getInsetsController() { Build.since(30); return this; }

    public void setSystemBarsBehavior(int behavior) {}
    public void hide(int types) { Phone.report("bars", (types & WindowInsets.BARS) == 0 ? 1 : 0); }
}
