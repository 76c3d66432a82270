# Finds the Android tools: Google's SDK and NDK where the user has them, and open ones otherwise.
# `choose_toolchain` sets LINK, AAPT2, FRAMEWORK, ZIPALIGN, APKSIGNER and ADB, and defines
# `compile_classes` and `dex`.

# Git Bash runs .exe files by their bare names, but not batch files.
case $OSTYPE in msys* | cygwin*) BAT=.bat ;; *) BAT= ;; esac
# A path as a program from outside Git Bash needs it.
native() { if [ -n "$BAT" ]; then cygpath -m "$1"; else echo "$1"; fi; }
DEBIAN_ARCHIVE=${POUNCE_DEBIAN_MIRROR:-http://archive.debian.org/debian}
JAVAC=(-nowarn -Xlint:-options -encoding UTF-8 -source 8 -target 8)

# The one of these paths that exists and has the highest version, if any does.
newest() {
    local path
    for path; do [ ! -e "$path" ] || echo "$path"; done | sort -V | tail -n 1
}

choose_toolchain() {
    local sdk= ndk= tools= platform= folder
    if [ -z "$open" ]; then
        sdk=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-}}
        ndk=${ANDROID_NDK_HOME:-${ANDROID_NDK_ROOT:-}}
        for folder in "$sdk" "$ndk"; do
            [ -z "$folder" ] || [ -d "$folder" ] || fail "an ANDROID_ variable names $folder, which is no folder"
        done
        [ -n "$sdk" ] || sdk=$(newest "$HOME"/{Android/Sdk,Library/Android/sdk,AppData/Local/Android/Sdk})
    fi
    if [ -n "$sdk" ]; then
        [ -n "$ndk" ] || ndk=$(newest "$sdk"/ndk/*)
        tools=$(newest "$sdk"/build-tools/*/d8$BAT)
        platform=$(newest "$sdk"/platforms/android-[3-9][0-9]*/android.jar)
    fi
    [ -z "${JAVA_HOME:-}" ] || PATH=$(cd "$JAVA_HOME" && pwd)/bin:$PATH

    if [ -n "$tools" ] && [ -n "$platform" ]; then
        use_sdk "$(dirname "$tools")" "$platform"
    elif have apt-get; then
        [ -z "$sdk" ] || say "$sdk lacks the build tools or a platform from 30 on"
        use_debian
    else
        fail "install the Android SDK's build tools and platform $TARGET_SDK, and set ANDROID_HOME"
    fi
    if [ -n "$ndk" ]; then use_ndk "$ndk"; else use_stub_libraries; fi
    link_with -soname=libpounce.so --no-undefined -zmax-page-size=16384 -zcommon-page-size=16384

    ADB=adb
    if [ -d "$sdk/platform-tools" ]; then
        ADB=$sdk/platform-tools/adb
    elif [ -n "$run" ] && ! have adb; then
        have apt-get || fail "--run needs adb, from the SDK's platform tools"
        need_debian adb
    fi
}

link_with() {
    local flag
    for flag; do LINK+=(-C "link-arg=$LINK_PREFIX$flag"); done
}

use_sdk() {
    say "using the SDK's $1"
    have javac || fail "the build needs a JDK, 17 or later; put it on PATH or set JAVA_HOME"
    AAPT2=$1/aapt2 ZIPALIGN=$1/zipalign APKSIGNER=$1/apksigner$BAT D8=$1/d8$BAT FRAMEWORK=$2
    compile_classes() { javac "${JAVAC[@]}" -bootclasspath "$FRAMEWORK" -d "$@"; }
    dex() {
        jar -c -f $WORK/classes.jar -C "$1" .
        "$D8" --release --min-api $MIN_SDK --lib "$FRAMEWORK" --output "$2" $WORK/classes.jar
    }
}

use_ndk() {
    say "using the NDK in $1"
    local clang
    clang=$(newest "$1"/toolchains/llvm/prebuilt/*/bin/clang{,.exe})
    [ -n "$clang" ] || fail "$1 has no clang; it needs NDK 23 or later"
    LINK=(-C "linker=$(native "$clang")" -C "link-arg=--target=$TARGET$MIN_SDK") LINK_PREFIX=-Wl,
}

use_debian() {
    say "using Debian's Android tools"
    local packages=(aapt android-framework-res zipalign apksigner debian-archive-keyring)
    have javac || packages+=(default-jdk-headless)
    need_debian "${packages[@]}"
    JARS=$CACHE/android-jars
    [ -d "$JARS" ] || fetch_jars
    AAPT2=aapt2 ZIPALIGN=zipalign APKSIGNER=apksigner
    FRAMEWORK=/usr/share/android-framework-res/framework-res.apk
    # The jar stops at API 23. The newer names that are used are declared in open/api.
    compile_classes() {
        mkdir $WORK/api
        javac "${JAVAC[@]}" -bootclasspath "$JARS/android.jar" -d $WORK/api $HERE/open/api/android/*/*.java
        javac "${JAVAC[@]}" -bootclasspath "$WORK/api:$JARS/android.jar" -d "$@"
    }
    dex() {
        java -cp "$JARS/dx.jar" com.android.dx.command.Main --dex --min-sdk-version=$MIN_SDK \
            --output="$2/classes.dex" "$1"
    }
}

# dx and android.jar were last in Debian 11, which leaves the mirrors for Debian's archive.
fetch_jars() {
    local mirror state=$JARS.partial
    say "fetching dx and android.jar into $JARS"
    for mirror in $(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p) "$DEBIAN_ARCHIVE" ""; do
        [ -n "$mirror" ] || fail "set POUNCE_DEBIAN_MIRROR to a mirror or archive that has Debian 11"
        download_jars "$mirror" "$state" && break
        say "$mirror did not give Debian 11's packages"
    done
    for package in "$state"/*.deb; do dpkg-deb -x "$package" "$state/files"; done
    cp "$state"/files/usr/share/java/com.android.dx.jar "$state/jars/dx.jar"
    cp "$state"/files/usr/lib/android-sdk/platforms/android-23/android.jar "$state/jars/"
    mv "$state/jars" "$JARS"
    rm -rf "$state"
}

# From the mirror $1 into the folder $2. A private apt state leaves the system's alone.
download_jars() {
    local keys=/usr/share/keyrings/debian-archive
    rm -rf "$2"
    mkdir -p "$2"/{lists/partial,none,jars}
    echo "deb [signed-by=$keys-keyring.gpg,$keys-removed-keys.gpg] $1 bullseye main" >"$2/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$2/sources.list" -o "Dir::Etc::SourceParts=$2/none"
        -o "Dir::State::Lists=$2/lists" -o "Dir::Cache=$2" -o Acquire::Languages=none
        -o "APT::Sandbox::User=$(id -un)")
    (cd "$2" && "${apt[@]}" update && "${apt[@]}" download dalvik-exchange libandroid-23-java)
}

# Links against empty libraries that only name what Android has. They are never packaged.
use_stub_libraries() {
    say "linking without the NDK"
    local stubs=$CROSS/stubs lld library
    lld=$(rustc --print target-libdir)/../bin/rust-lld
    mkdir -p "$stubs"
    rustc --edition 2024 --target $TARGET --crate-type lib --emit obj -O -C panic=abort \
        -o "$stubs/unwind.o" $HERE/open/unwind.rs
    echo "INPUT(unwind.o)" >"$stubs/libunwind.a"
    for library in $(awk '/^lib/ { print $1 }' $HERE/open/symbols.txt | sort -u); do
        awk -v library="$library" '$1 == library { for (i = 2; i <= NF; i++) print $i " = 0;" }' \
            $HERE/open/symbols.txt >"$stubs/$library.txt"
        "$lld" -flavor gnu -m aarch64linux -shared -soname "$library" -o "$stubs/$library" "$stubs/$library.txt"
    done
    LINK=(-C linker=rust-lld -C linker-flavor=ld.lld -L "native=$(native "$PWD/$stubs")") LINK_PREFIX=
}
