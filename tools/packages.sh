# Shared by the scripts here: finds Rust, and installs missing Debian packages.

WINDOW_PACKAGES=(libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)
GAME_PACKAGES=(
    build-essential pkg-config libasound2-dev libudev-dev
    libvulkan1 mesa-vulkan-drivers "${WINDOW_PACKAGES[@]}"
)

MIN_RUST_MINOR=100

has_new_rust() {
    [[ $(cargo --version 2> /dev/null) =~ ^cargo\ 1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= MIN_RUST_MINOR))
}

require_rust() {
    # A shell opened before rustup was installed does not have it on its path yet.
    has_new_rust || export PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    if ! has_new_rust; then
        echo "error: this needs Rust 1.$MIN_RUST_MINOR or later. Get it with rustup, and run this again." >&2
        exit 1
    fi
}

require_packages() {
    if ! command -v apt-get > /dev/null; then
        echo "This is not Debian or Ubuntu, so see that you have the likes of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        dpkg-query --show --showformat='${Status}' "$package" 2> /dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing system packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo > /dev/null; then
            echo "error: that needs root, and there is no sudo. Install them, and run this again." >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # One dead source in the list should not stop packages that the others have.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}
