package android.media;

import standin.Phone;

public class AudioManager {
    public interface OnAudioFocusChangeListener { void onAudioFocusChange(int change); }

    public static volatile OnAudioFocusChangeListener holder;

    public int requestAudioFocus(OnAudioFocusChangeListener listener, int stream, int duration) {
        holder = listener;
        Phone.report("audio-focus", 1);
        return 1;
    }

    public int abandonAudioFocus(OnAudioFocusChangeListener listener) {
        holder = null;
        Phone.report("audio-focus", 0);
        return 1;
    }
}
