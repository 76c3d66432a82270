// For the compiler only, and never packaged. Fields have no values, so the phone's own are read.
package android.view;

public abstract class Window {
    public native WindowManager.LayoutParams getAttributes();
    public native void setAttributes(WindowManager.LayoutParams attributes);
    public native View getDecorView();
    public native WindowInsetsController getInsetsController();
    public native void setDecorFitsSystemWindows(boolean fits);

    public interface Callback {}
}
