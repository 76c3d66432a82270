# What the Android and web builds share. Source it; it moves to the top of the repository.

set -euo pipefail

STARTED_IN=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."
CACHE=${POUNCE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pounce}
# Apart from the desktop build, so that neither waits for the other's lock.
CROSS=target/cross

say() { echo "pounce: $*" >&2; }
fail() { say "$@"; exit 2; }
have() { command -v "$1" >/dev/null; }

# A path as the user typed it, made to hold from here.
from_start() { (cd "$STARTED_IN" && cd "$(dirname "$1")" && echo "$PWD/$(basename "$1")"); }

cross_cargo() { CARGO_TARGET_DIR=$CROSS cargo "$@"; }

# Adds the standard library of each of these targets that is missing.
need_targets() {
    local target
    for target; do
        [ -d "$(rustc --print target-libdir --target "$target")" ] || rustup target add "$target" ||
            fail "Rust has no standard library for $target, and rustup did not add it"
    done
}

# Where cargo keeps the source of the crate $1, as built for the target $2.
crate_folder() {
    cargo metadata --locked --format-version 1 --filter-platform "$2" |
        grep -o '"manifest_path":"[^"]*"' | sed 's|\\\\|/|g' |
        sed -n -E "s|^.*\":\"(.*/$1(-[0-9][^/]*)?)/Cargo.toml\"$|\1|p"
}

# Installs those of these Debian packages that are missing.
need_debian() {
    local package missing=() root=(env DEBIAN_FRONTEND=noninteractive)
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    if [ "$(id -u)" != 0 ]; then
        have sudo || fail "as root, run: apt-get install ${missing[*]}"
        root=(sudo "${root[@]}")
    fi
    say "installing ${missing[*]}"
    "${root[@]}" apt-get -qq update || say "going on with the package lists at hand"
    "${root[@]}" apt-get -qq -y -o DPkg::Lock::Timeout=300 --no-install-recommends install "${missing[@]}" >/dev/null
}
