package android.view;

import android.content.Context;

public class SurfaceView extends View implements SurfaceHolder {
    public Callback callback;

    public SurfaceView(Context context) {}
    public SurfaceHolder getHolder() { return this; }
    public void addCallback(Callback added) { callback = added; }
    public Surface getSurface() { return new Surface(); }
}
