package games.pounce;

import android.graphics.Insets;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.SurfaceView;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager.LayoutParams;

import quad_native.QuadNative;

/** What miniquad's activity leaves to the game. Its other half is src/platform/android.rs. */
public class PounceActivity extends MainActivity implements View.OnApplyWindowInsetsListener {
    private static final long LONGEST_WAIT_MS = 1000;

    private final Object lock = new Object();
    private boolean paused;
    private volatile SurfaceView surface;

    private static native void setInsets(int left, int top, int right, int bottom);

    @Override
    public void onCreate(Bundle state) {
        super.onCreate(state);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        ViewGroup layout = (ViewGroup) ((ViewGroup) findViewById(android.R.id.content)).getChildAt(0);
        surface = (SurfaceView) layout.getChildAt(0);
        // In place of miniquad's listener, which shrinks the picture.
        layout.setOnApplyWindowInsetsListener(this);
        if (Build.VERSION.SDK_INT >= 28) {
            LayoutParams attributes = getWindow().getAttributes();
            attributes.layoutInDisplayCutoutMode = LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
            getWindow().setAttributes(attributes);
        }
        hideBars();
    }

    @Override
    public WindowInsets onApplyWindowInsets(View view, WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            int covering = WindowInsets.Type.displayCutout() | WindowInsets.Type.systemBars();
            Insets edges = insets.getInsets(covering | WindowInsets.Type.systemGestures());
            // Nothing at the top is slid, so a swipe from there is no danger.
            setInsets(edges.left, insets.getInsets(covering).top, edges.right, edges.bottom);
        } else if (Build.VERSION.SDK_INT >= 28) {
            int left = 0, top = 0, right = 0, bottom = 0;
            DisplayCutout cutout = insets.getDisplayCutout();
            if (cutout != null) {
                left = cutout.getSafeInsetLeft();
                top = cutout.getSafeInsetTop();
                right = cutout.getSafeInsetRight();
                bottom = cutout.getSafeInsetBottom();
            }
            if (Build.VERSION.SDK_INT == 29) {
                Insets gestures = insets.getSystemGestureInsets();
                left = Math.max(left, gestures.left);
                right = Math.max(right, gestures.right);
                bottom = Math.max(bottom, gestures.bottom);
            }
            setInsets(left, top, right, bottom);
        }
        return insets;
    }

    /** The game is always full screen, and miniquad's way would leave the bars showing. */
    @Override
    public void setFullScreen(boolean ignored) {}

    private void hideBars() {
        View decor = getWindow().getDecorView();
        if (Build.VERSION.SDK_INT >= 30) {
            getWindow().setDecorFitsSystemWindows(false);
            WindowInsetsController bars = getWindow().getInsetsController();
            bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
            bars.hide(WindowInsets.Type.systemBars());
        } else {
            decor.setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        }
    }

    /** miniquad takes every key. Volume and media keys go back to the system. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        boolean systems = event.isSystem() && event.getKeyCode() != KeyEvent.KEYCODE_BACK;
        return !systems && super.dispatchKeyEvent(event);
    }

    /** The notification shade takes the focus without pausing the activity. */
    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (!focused) {
            QuadNative.activityOnPause();
        } else if (!paused) {
            hideBars();
            QuadNative.activityOnResume();
        }
    }

    /** Waits for the game to save and fall asleep: once the surface is gone, none of it runs. */
    @Override
    protected void onPause() {
        synchronized (lock) {
            paused = true;
            super.onPause();
            if (!isFinishing()) await(LONGEST_WAIT_MS);
        }
    }

    @Override
    protected void onResume() {
        synchronized (lock) {
            paused = false;
            super.onResume();
            lock.notifyAll();
        }
    }

    /** miniquad cannot start again in this process. */
    @Override
    protected void onDestroy() {
        super.onDestroy();
        android.os.Process.killProcess(android.os.Process.myPid());
    }

    /** Holds the game's thread until there is a surface to draw on; without one miniquad spins. */
    public void sleepInBackground() {
        synchronized (lock) {
            while (paused || !surface.getHolder().getSurface().isValid()) {
                lock.notifyAll();
                await(paused ? 0 : 20);
            }
        }
    }

    public void keepAwake(final boolean awake) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                surface.setKeepScreenOn(awake);
            }
        });
    }

    public String saveFolder() {
        return getFilesDir().getPath();
    }

    /** With 0, for as long as it takes. */
    private void await(long milliseconds) {
        try {
            lock.wait(milliseconds);
        } catch (InterruptedException ignored) {
            // Nothing interrupts these threads, and a wait that ends early does no harm.
        }
    }
}
