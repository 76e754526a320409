<?xml version="1.0" encoding="utf-8"?>
<!-- This replaces Fyne's manifest, which asks for the internet and for storage.
     Picnic needs no permission: the system's picker hands it each file.
     Its icon and theme are made by the packager, from [Splash] in FyneApp.toml.
     A test holds the id and the version to those in FyneApp.toml. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
	package="family.picnic.games"
	android:versionCode="3"
	android:versionName="3.0.0">
	<application android:label="Picnic"
		android:icon="@mipmap/ic_launcher"
		android:roundIcon="@mipmap/ic_launcher_round"
		android:allowBackup="false"
		android:debuggable="false">
		<activity android:name="org.golang.app.GoNativeActivity"
			android:label="Picnic"
			android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|uiMode"
			android:exported="true"
			android:theme="@style/SplashTheme">
			<meta-data android:name="android.app.lib_name" android:value="Picnic" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
