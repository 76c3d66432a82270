package standin;

import android.app.Activity;
import android.media.AudioManager;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceView;
import android.view.WindowInsets;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The app's process. Each line of standard input is one call from Android, made on the UI thread. */
public class Phone extends Thread {
    public static final BlockingQueue<Runnable> uiTasks = new LinkedBlockingQueue<>();
    private static final List<Activity> activities = new ArrayList<>();

    private static native void setLiveWindow(int window);
    private static native void photograph();
    private static native void listen();

    public static void report(String name, int value) {
        System.out.print(name + " " + value + "\n");
    }

    public static void main(String[] arguments) throws Exception {
        System.loadLibrary("android");
        new Phone().start();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; ) {
            String[] words = line.split(" ");
            int[] numbers = new int[words.length - 2];
            for (int index = 0; index < numbers.length; index++) numbers[index] = Integer.parseInt(words[index + 2]);
            uiTasks.add(new Runnable() {
                public void run() {
                    call(words[0], activity(Integer.parseInt(words[1])), numbers);
                    report("done", 1);
                }
            });
        }
        Runtime.getRuntime().halt(0);
    }

    /** The UI thread. As on Android, an exception that nothing catches ends the process. */
    @Override
    public void run() {
        try {
            while (true) uiTasks.take().run();
        } catch (Throwable uncaught) {
            uncaught.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }

    private static Activity activity(int index) {
        try {
            if (index == activities.size()) {
                activities.add((Activity) Class.forName("games.pounce.PounceActivity").getConstructor().newInstance());
            }
            return activities.get(index);
        } catch (ReflectiveOperationException cause) {
            throw new Error(cause);
        }
    }

    private static void call(String name, Activity activity, int[] numbers) {
        SurfaceView view = activity.content;
        switch (name) {
            case "create" -> activity.onCreate(null);
            case "start" -> activity.onStart();
            case "resume" -> activity.onResume();
            case "pause" -> activity.onPause();
            case "stop" -> activity.onStop();
            case "destroy" -> activity.onDestroy();
            case "focus" -> activity.onWindowFocusChanged(numbers[0] == 1);
            case "give-surface" -> {
                view.insetsListener.onApplyWindowInsets(view, new WindowInsets());
                setLiveWindow(numbers[0]);
                view.callback.surfaceCreated(view);
                view.callback.surfaceChanged(view, 0, numbers[1], numbers[2]);
            }
            case "take-surface" -> {
                view.callback.surfaceDestroyed(view);
                setLiveWindow(numbers[0]);
            }
            case "touch" -> {
                MotionEvent event = new MotionEvent();
                event.numbers = numbers;
                view.touchListener.onTouch(view, event);
            }
            case "key" -> {
                KeyEvent event = new KeyEvent();
                event.action = numbers[0];
                event.code = numbers[1];
                report("key-taken", activity.dispatchKeyEvent(event) ? 1 : 0);
            }
            case "take-audio-focus" -> AudioManager.holder.onAudioFocusChange(numbers[0]);
            case "photograph" -> photograph();
            case "listen" -> listen();
            default -> throw new IllegalArgumentException(name);
        }
    }
}
