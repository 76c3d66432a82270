package games.pounce;

import android.app.Activity;
import android.graphics.Insets;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager.LayoutParams;

import quad_native.QuadNative;

/** The game's window. It shows the game while it is resumed and has a surface, and passes input on. */
public class PounceActivity extends Activity
        implements SurfaceHolder.Callback, View.OnTouchListener, View.OnApplyWindowInsetsListener {
    /** miniquad's phases of a touch. */
    private static final int MOVED = 0, ENDED = 1, STARTED = 2, CANCELLED = 3;

    private static GameThread game;

    private SurfaceView view;
    private int width, height;
    private boolean resumed, hasSurface, focused, showing;

    static {
        System.loadLibrary("pounce");
    }

    private static native void setInsets(int left, int top, int right, int bottom);

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        if (game == null) game = new GameThread(getApplicationContext());
        view = new SurfaceView(this);
        view.getHolder().addCallback(this);
        view.setOnTouchListener(this);
        view.setOnApplyWindowInsetsListener(this);
        setContentView(view);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        if (Build.VERSION.SDK_INT >= 28) {
            LayoutParams attributes = getWindow().getAttributes();
            attributes.layoutInDisplayCutoutMode = LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
            getWindow().setAttributes(attributes);
        }
        hideBars();
    }

    @Override
    protected void onResume() {
        super.onResume();
        resumed = true;
        updateGame();
    }

    @Override
    protected void onPause() {
        super.onPause();
        resumed = false;
        updateGame();
    }

    /** `surfaceChanged` always follows, with the size. */
    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        this.width = width;
        this.height = height;
        hasSurface = true;
        updateGame();
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        hasSurface = false;
        updateGame();
    }

    /** The notification shade takes the focus without pausing the activity. */
    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        this.focused = focused;
        if (focused) hideBars();
        updateGame();
    }

    /** Android makes the calls above in many orders, so only the state that they leave counts. */
    private void updateGame() {
        if (showing != (resumed && hasSurface)) {
            showing = !showing;
            if (showing) game.show(this, view.getHolder().getSurface()); else game.hide();
        }
        if (showing) {
            QuadNative.surfaceOnSurfaceChanged(view.getHolder().getSurface(), width, height);
            if (focused) QuadNative.activityOnResume(); else QuadNative.activityOnPause();
        }
    }

    @Override
    public boolean onTouch(View view, MotionEvent event) {
        int action = event.getActionMasked();
        for (int index = 0; showing && index < event.getPointerCount(); index++) {
            int phase = MOVED;
            if (action == MotionEvent.ACTION_CANCEL) {
                phase = CANCELLED;
            } else if (index == event.getActionIndex()) {
                if (action == MotionEvent.ACTION_DOWN || action == MotionEvent.ACTION_POINTER_DOWN) phase = STARTED;
                if (action == MotionEvent.ACTION_UP || action == MotionEvent.ACTION_POINTER_UP) phase = ENDED;
            }
            QuadNative.surfaceOnTouch(event.getPointerId(index), phase, event.getX(index), event.getY(index));
        }
        return true;
    }

    /** Volume and media keys stay with the system. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        int code = event.getKeyCode();
        if (!showing || event.isSystem() && code != KeyEvent.KEYCODE_BACK) return super.dispatchKeyEvent(event);
        if (event.getAction() == KeyEvent.ACTION_DOWN) {
            QuadNative.surfaceOnKeyDown(code);
        } else if (event.getAction() == KeyEvent.ACTION_UP) {
            QuadNative.surfaceOnKeyUp(code);
            if (event.getUnicodeChar() > 0) QuadNative.surfaceOnCharacter(event.getUnicodeChar());
        }
        return true;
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

    void keepAwake(final boolean awake) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                view.setKeepScreenOn(awake);
            }
        });
    }
}
