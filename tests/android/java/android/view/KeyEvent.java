package android.view;

public class KeyEvent {
    private static final int BACK = 4, VOLUME_UP = 24;

    public int action, code;

    public int getAction() { return action; }
    public int getKeyCode() { return code; }
    public int getUnicodeChar() { return 0; }
    public boolean isSystem() { return code == BACK || code == VOLUME_UP; }
}
