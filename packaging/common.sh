# What the Android and web builds share. Source it; it moves to the top of the repository.

set -euo pipefail

STARTED_IN=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."
CACHE=${POUNCE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pounce}
# Apart from the desktop build, since it may be made by another compiler.
CROSS=target/cross
CONDA_RUST=1.93.1
RUST_PATH=$PATH

say() { echo "pounce: $*" >&2; }
fail() { say "$@"; exit 2; }
have() { command -v "$1" >/dev/null; }

# A path as the user typed it, made to hold from here.
from_start() { (cd "$STARTED_IN" && cd "$(dirname "$1")" && echo "$PWD/$(basename "$1")"); }

# Runs a Rust tool from the toolchain that `need_rust` chose.
rust() { PATH=$RUST_PATH CARGO_TARGET_DIR=$CROSS "$@"; }

rust_has() {
    local target
    for target; do
        [ -d "$(rust rustc --print target-libdir --target "$target" 2>/dev/null)" ] || return 1
    done
}

# Chooses a Rust with the standard library of each target: the user's own if it has them, else
# conda-forge's if there is micromamba, else the user's own once rustup has added them.
need_rust() {
    rust_has "$@" && return
    local prefix=$CACHE/rust-$CONDA_RUST verb=create target packages=("rust=$CONDA_RUST")
    RUST_PATH=$prefix/bin:$PATH
    rust_has "$@" && return
    if have micromamba; then
        say "fetching Rust $CONDA_RUST for $* into $prefix"
        for target; do packages+=("rust-std-$target=$CONDA_RUST"); done
        [ -d "$prefix/conda-meta" ] && verb=install
        micromamba "$verb" -y -q -p "$prefix" --override-channels -c conda-forge "${packages[@]}" &&
            rust_has "$@" && return
    fi
    RUST_PATH=$PATH
    have rustup && rustup target add "$@" && return
    fail "Rust has no standard library for $*; install rustup or micromamba, and try again"
}

# Where cargo keeps the source of the crate $1, as built for the target $2.
crate_folder() {
    rust cargo metadata --locked --format-version 1 --filter-platform "$2" |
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
