<?xml version="1.0" encoding="utf-8"?>
<!-- icon_wide is assets/sprites/icon.png with more sky, which the launcher cuts to its own shape. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@android:color/black" />
    <foreground android:drawable="@drawable/icon_wide" />
</adaptive-icon>
