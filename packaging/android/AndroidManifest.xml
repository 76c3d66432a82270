<?xml version="1.0" encoding="utf-8"?>
<!-- The build fills in the version and the SDK levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="games.pounce">
    <uses-feature android:glEsVersion="0x00020000" android:required="true" />
    <application
        android:label="Pounce"
        android:icon="@mipmap/icon"
        android:isGame="true"
        android:appCategory="game"
        android:extractNativeLibs="true"
        android:theme="@android:style/Theme.Material.NoActionBar.Fullscreen">
        <!-- There is one game, so one activity. A change that is not listed makes it anew, and the game goes on. -->
        <activity
            android:name=".PounceActivity"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="sensorLandscape"
            android:configChanges="mcc|mnc|locale|touchscreen|keyboard|keyboardHidden|navigation|orientation|screenLayout|uiMode|screenSize|smallestScreenSize|density|layoutDirection|colorMode|fontScale">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
