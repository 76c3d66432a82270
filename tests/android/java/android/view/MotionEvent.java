package android.view;

public class MotionEvent {
    /** The action, the index of the finger that it is about, then each finger's id, x and y. */
    public int[] numbers;

    public int getActionMasked() { return numbers[0]; }
    public int getActionIndex() { return numbers[1]; }
    public int getPointerCount() { return (numbers.length - 2) / 3; }
    public int getPointerId(int index) { return numbers[2 + 3 * index]; }
    public float getX(int index) { return numbers[3 + 3 * index]; }
    public float getY(int index) { return numbers[4 + 3 * index]; }
}
