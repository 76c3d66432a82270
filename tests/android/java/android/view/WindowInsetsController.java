package android.view;

public interface WindowInsetsController {
    int BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE = 2;

    void setSystemBarsBehavior(int behavior);
    void hide(int types);
}
