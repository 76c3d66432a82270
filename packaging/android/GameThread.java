package games.pounce;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.res.AssetManager;
import android.media.AudioManager;
import android.view.Surface;

import quad_native.QuadNative;

/**
 * Starts the game's thread, and lets it run only while an activity shows it. miniquad can start
 * only once in a process, so this outlasts the activities. Its other half is src/platform/android.rs.
 */
final class GameThread implements AudioManager.OnAudioFocusChangeListener {
    private static final long REMIND_EVERY_MS = 50;

    private final Context app;
    private final AudioManager audio;
    private final ClipboardManager clipboard;
    private volatile PounceActivity activity;
    private boolean shown, asleep;

    GameThread(Context app) {
        this.app = app;
        // Made on the UI thread, so that its calls come on that one, as miniquad needs.
        audio = (AudioManager) app.getSystemService(Context.AUDIO_SERVICE);
        clipboard = (ClipboardManager) app.getSystemService(Context.CLIPBOARD_SERVICE);
    }

    synchronized void show(PounceActivity by, Surface surface) {
        // No sooner, since miniquad spins until it has its first surface.
        if (activity == null) QuadNative.activityOnCreate(this);
        QuadNative.surfaceOnSurfaceCreated(surface);
        activity = by;
        shown = true;
        asleep = false;
        notifyAll();
    }

    /**
     * Returns once the game has paused, saved and fallen asleep. It has taken up its surface by
     * then, which matters: miniquad aborts if it comes to one that Android has destroyed.
     */
    synchronized void hide() {
        shown = false;
        while (!asleep) {
            // Again and again, since a game that is still starting misses it.
            QuadNative.activityOnPause();
            await(REMIND_EVERY_MS);
        }
    }

    /** A call, an alarm or other music pauses the game. Android turns it down for a mere chime. */
    @Override
    public void onAudioFocusChange(int change) {
        if (change == AudioManager.AUDIOFOCUS_LOSS || change == AudioManager.AUDIOFOCUS_LOSS_TRANSIENT) {
            QuadNative.activityOnPause();
        }
    }

    // The game calls these.

    synchronized void sleepInBackground() {
        asleep = !shown;
        notifyAll();
        while (asleep) await(0);
    }

    void keepAwake(boolean awake) {
        activity.keepAwake(awake);
    }

    void holdAudioFocus(boolean hold) {
        if (hold) audio.requestAudioFocus(this, AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN);
        else audio.abandonAudioFocus(this);
    }

    String saveFolder() {
        return app.getFilesDir().getPath();
    }

    /** Ends the process at once, or a quick launch would find it with no game in it. */
    void quit() {
        activity.finish();
        android.os.Process.killProcess(android.os.Process.myPid());
    }

    // miniquad may call these. The game is always full screen, shows no keyboard and never pastes.

    AssetManager getAssets() { return app.getAssets(); }
    void setFullScreen(boolean fullScreen) {}
    void showKeyboard(boolean show) {}
    String getClipboardText() { return null; }
    void setClipboardText(String text) { clipboard.setPrimaryClip(ClipData.newPlainText("Pounce", text)); }

    /** With 0, for as long as it takes. */
    private void await(long milliseconds) {
        try {
            wait(milliseconds);
        } catch (InterruptedException ignored) {
            // Each caller waits in a loop.
        }
    }
}
