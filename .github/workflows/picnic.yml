name: Picnic

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: bash .ci/run
      - run: make vulnerabilities

  # These cannot be linked on Linux alone. Android gets a key that is thrown away, so its package is not kept.
  link:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: package-android }
          - { runner: macos-15, target: package-macos }
          - { runner: macos-15, target: package-simulator }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: ANDROID_NDK_HOME=${ANDROID_NDK_LATEST_HOME:-} make ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        if: runner.os == 'macOS'
        with:
          name: unsigned-${{ matrix.target }}
          path: build/Picnic-*

  # docs/install.md says what each secret holds.
  package:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, container: "buildpack-deps:bookworm", target: package } # an older C library runs on more systems
          - { system: windows, runner: ubuntu-24.04, target: package-windows }
          - { system: android, runner: ubuntu-24.04, target: package-android }
          - { system: macos, runner: macos-15, target: package-macos }
          - { system: ios, runner: macos-15, target: package-ios }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      GOFLAGS: -buildvcs=false # in a container, Git distrusts the checkout
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod

      - name: Check the tag against FyneApp.toml
        run: grep -Fx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml

      - name: Prepare to sign for Windows
        if: matrix.system == 'windows'
        env:
          KEY: ${{ secrets.WINDOWS_PFX }}
        run: |
          [ -n "$KEY" ] || exit 0
          sh resources/packaging/need.sh osslsigncode
          base64 -d <<<"$KEY" >"$RUNNER_TEMP/windows.pfx"
          echo "WINDOWS_CERTIFICATE=$RUNNER_TEMP/windows.pfx" >>"$GITHUB_ENV"

      - name: Prepare to sign for Android
        if: matrix.system == 'android'
        env:
          KEY: ${{ secrets.ANDROID_KEYSTORE }}
        run: |
          echo "ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME" >>"$GITHUB_ENV"
          [ -n "$KEY" ] || { echo "Set the secret ANDROID_KEYSTORE, or no later release could update this one."; exit 1; }
          base64 -d <<<"$KEY" >"$RUNNER_TEMP/android.keystore"
          echo "ANDROID_KEYSTORE=$RUNNER_TEMP/android.keystore" >>"$GITHUB_ENV"

      - name: Prepare to sign for Apple
        if: runner.os == 'macOS'
        env:
          KEY: ${{ secrets.APPLE_P12 }}
          PASSWORD: ${{ secrets.APPLE_P12_PASSWORD }}
          PROFILE: ${{ secrets.IOS_MOBILEPROVISION }}
        run: |
          [ -n "$KEY" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          lock=$(uuidgen)
          base64 -d <<<"$KEY" >"$RUNNER_TEMP/apple.p12"
          security create-keychain -p "$lock" "$keychain"
          security set-keychain-settings -t 3600 "$keychain"
          security unlock-keychain -p "$lock" "$keychain"
          security import "$RUNNER_TEMP/apple.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$lock" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          [ -n "$PROFILE" ] || exit 0
          profiles="$HOME/Library/MobileDevice/Provisioning Profiles"
          mkdir -p "$profiles"
          base64 -d <<<"$PROFILE" >"$profiles/picnic.mobileprovision"

      - run: make ${{ matrix.target }}
        env:
          WINDOWS_CERTIFICATE_PASSWORD: ${{ matrix.system == 'windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          ANDROID_KEYSTORE_PASSWORD: ${{ matrix.system == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_PROFILE: ${{ secrets.IOS_PROFILE }}

      - uses: actions/upload-artifact@v4
        with:
          name: picnic-${{ matrix.system }}
          path: build/Picnic-*
          if-no-files-found: error

  # docs/install.md says how to switch this on, and how to publish gifts with it.
  pages:
    if: github.ref_type == 'tag' && vars.PUBLISH_PAGES == 'true'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: make package-web
      - name: Add the sealed gifts
        run: if [ -d gifts ]; then cp -r gifts build/web/; fi
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/web
      - id: publish
        uses: actions/deploy-pages@v4
