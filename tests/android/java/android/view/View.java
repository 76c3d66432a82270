package android.view;

import standin.Phone;

public class View {
    public interface OnTouchListener { boolean onTouch(View view, MotionEvent event); }
    public interface OnApplyWindowInsetsListener { WindowInsets onApplyWindowInsets(View view, WindowInsets insets); }

    private static final int HIDE_NAVIGATION = 2;

    public OnTouchListener touchListener;
    public OnApplyWindowInsetsListener insetsListener;

    public void setOnTouchListener(OnTouchListener listener) { touchListener = listener; }
    public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) { insetsListener = listener; }
    public void setKeepScreenOn(boolean on) { Phone.report("screen-kept-on", on ? 1 : 0); }
    public void setSystemUiVisibility(int flags) { Phone.report("bars", (flags & HIDE_NAVIGATION) == 0 ? 1 : 0); }
}
