#!/bin/sh
# Builds the package for one system into build/. The Makefile runs it, with FYNE
# naming the fyne tool. docs/install.md lists the variables for signing.
set -eu

detail() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" FyneApp.toml; }
id=$(detail ID)
version=$(detail Version)
out=$PWD/build
stem=$out/Picnic-$version

fail() {
	echo "$* See docs/install.md." >&2
	exit 1
}

# need TOOL SOURCE
need() { command -v "$1" >/dev/null || fail "The tool $1 is missing. It comes with $2."; }

# The fyne tool writes beside the source and rewrites FyneApp.toml, so it gets a copy.
enter_copy() {
	rm -rf "$out/source"
	mkdir -p "$out/source"
	trap 'cd "$out" && rm -rf source' EXIT
	cp -R ./*.go go.mod go.sum FyneApp.toml AndroidManifest.xml cmd editor model resources ui "$out/source"
	cd "$out/source"
}

fyne_package() {
	echo "Building Picnic $version for $1. The first build takes some minutes."
	"$FYNE" package --release --tags nodynamic --target "$@"
}

# Phone packages carry what is in the folder "assets".
prepare_for_phone() {
	go run ./tools/decoders
	mkdir assets
	cp resources/licences.txt assets
}

linux() {
	need xz "xz-utils"
	enter_copy
	fyne_package linux --icon resources/packaging/icon-256.png
	# Fyne's archive has no metadata or file type, and its installer knows of neither.
	tar -xf Picnic.tar.xz
	files=$(dirname "$(find picnic -name bin)")
	mkdir -p folder/Picnic
	cp "$files/bin/picnic" "$files/share/applications/$id.desktop" "$files/share/pixmaps/$id.png" \
		resources/licences.txt resources/packaging/install.sh resources/packaging/"$id".*xml folder/Picnic
	package=$stem-linux-$(go env GOARCH).tar.xz
	tar -cJf "$package" --owner 0 --group 0 -C folder Picnic
}

windows() {
	export CC="${WINDOWS_CC:-x86_64-w64-mingw32-gcc}" GOARCH=amd64
	need "$CC" "mingw-w64"
	need zip "the package zip"
	[ -z "${WINDOWS_CERTIFICATE:-}" ] || need osslsigncode "the package osslsigncode"
	enter_copy
	fyne_package windows --icon resources/packaging/icon-256.png # the most that an .ico holds
	if [ -n "${WINDOWS_CERTIFICATE:-}" ]; then
		printf %s "${WINDOWS_CERTIFICATE_PASSWORD:-}" >password
		osslsigncode sign -pkcs12 "$WINDOWS_CERTIFICATE" -readpass password -n Picnic -in Picnic.exe -out signed.exe
		mv signed.exe Picnic.exe
	fi
	package=$stem-windows-amd64.zip
	zip -qj - Picnic.exe resources/licences.txt >"$package"
}

darwin() {
	need codesign "macOS and Xcode's command line tools"
	enter_copy
	fyne_package darwin
	cp resources/licences.txt Picnic.app/Contents/Resources
	if [ -n "${MACOS_CERTIFICATE:-}" ]; then
		codesign --force --timestamp --options runtime --entitlements resources/packaging/macos.entitlements \
			--sign "$MACOS_CERTIFICATE" Picnic.app
	else
		codesign --force --sign - Picnic.app
	fi
	package=$stem-macos-$(go env GOARCH).zip
	ditto -c -k --keepParent Picnic.app "$package"
}

android() {
	[ -d "${ANDROID_NDK_HOME:-${ANDROID_HOME:-}/ndk-bundle}" ] ||
		fail "The Android NDK is missing. Install it, and set ANDROID_NDK_HOME to its folder."
	if [ -n "${ANDROID_KEYSTORE:-}" ]; then
		need zipalign "the Android SDK's build tools"
		need apksigner "the Android SDK's build tools"
	fi
	enter_copy
	prepare_for_phone
	fyne_package "android/${ANDROID_ARCH:-arm64}"
	package=$stem-android-${ANDROID_ARCH:-arm64}.apk
	if [ -n "${ANDROID_KEYSTORE:-}" ]; then
		zipalign -f 4 Picnic.apk aligned.apk
		apksigner sign --ks "$ANDROID_KEYSTORE" --ks-pass env:ANDROID_KEYSTORE_PASSWORD --out "$package" aligned.apk
	else
		echo "ANDROID_KEYSTORE is not set, so the package is signed with Fyne's public test key."
		mv Picnic.apk "$package"
	fi
}

ios() {
	xcodebuild -version >/dev/null 2>&1 || fail "The tool xcodebuild is missing. It comes with Xcode, on a Mac."
	[ -n "${IOS_PROFILE:-}" ] || fail "A provisioning profile is missing. Set IOS_PROFILE to the name of one for $id."
	certificate=${IOS_CERTIFICATE:-Apple Development}
	enter_copy
	prepare_for_phone
	fyne_package ios --certificate "$certificate" --profile "$IOS_PROFILE"
	# The fyne tool adds the icons after Xcode has signed the app.
	codesign --force --preserve-metadata=identifier,entitlements --sign "$certificate" Picnic.app
	mkdir Payload
	mv Picnic.app Payload
	package=$stem-ios.ipa
	ditto -c -k --norsrc --keepParent Payload "$package"
}

case ${1:-} in
linux | windows | darwin | android | ios) "$1" ;;
*) fail "Picnic has no package for the system '${1:-}'." ;;
esac
echo "Built build/${package##*/}"
