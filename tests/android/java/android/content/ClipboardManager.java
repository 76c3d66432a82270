package android.content;

import standin.Phone;

public class ClipboardManager {
    public void setPrimaryClip(ClipData clip) { Phone.report("copied", clip.text.length()); }
}
