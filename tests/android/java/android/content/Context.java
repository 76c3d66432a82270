package android.content;

import android.content.res.AssetManager;
import android.media.AudioManager;
import java.io.File;

public class Context {
    public Context getApplicationContext() { return new Context(); }
    public AssetManager getAssets() { return new AssetManager(); }
    public File getFilesDir() { return new File("files").getAbsoluteFile(); }
    public Object getSystemService(String name) { return name.equals("audio") ? new AudioManager() : new ClipboardManager(); }
}
