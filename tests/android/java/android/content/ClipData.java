package android.content;

public class ClipData {
    CharSequence text;

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        ClipData clip = new ClipData();
        clip.text = text;
        return clip;
    }
}
