package android.app;

import android.content.Context;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.SurfaceView;
import android.view.View;
import android.view.Window;
import standin.Phone;

/** Android's lifecycle methods are protected. Here they are public, for the phone to call. */
public class Activity extends Context {
    public SurfaceView content;
    private final Window window = new Window();

    public void onCreate(Bundle state) {}
    public void onStart() {}
    public void onResume() {}
    public void onPause() {}
    public void onStop() {}
    public void onDestroy() {}
    public void onWindowFocusChanged(boolean focused) {}
    public boolean dispatchKeyEvent(KeyEvent event) { return false; }

    public Window getWindow() { return window; }
    public void setContentView(View view) { content = (SurfaceView) view; }
    public void setVolumeControlStream(int stream) {}
    public void runOnUiThread(Runnable task) { Phone.uiTasks.add(task); }
    public void finish() { Phone.report("finished", 1); }
}
