package android.os;

public class Build {
    public static class VERSION {
        public static final int SDK_INT = Integer.getInteger("api");
    }

    /** Fails as a phone does on a call that is newer than its Android. */
    public static void since(int api) {
        if (VERSION.SDK_INT < api) throw new NoSuchMethodError("added in API " + api);
    }
}
