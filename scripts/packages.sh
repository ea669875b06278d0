# The Debian 12 packages that the project needs, and how they are installed. To be sourced.
# shellcheck shell=bash disable=SC2034

build_packages=(
    g++ cmake ninja-build pkgconf
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins qt6-wayland
    libgl-dev fonts-dejavu-core
    libfmt-dev libicu-dev libutf8proc-dev libxxhash-dev libzstd-dev libstemmer-dev libminizip-dev zlib1g-dev
    libgumbo-dev libsqlite3-dev
)
if [ "${CWH_SCAN-ON}" != OFF ]; then
    build_packages+=(qt6-pdf-dev libopencv-core-dev libopencv-imgproc-dev libtesseract-dev tesseract-ocr-eng)
fi
test_packages=(python3 chromium)
lint_packages=(git clang-format clang-tidy shellcheck python3 flake8 mypy python3-numpy eslint)
packaging_packages=(dpkg-dev file)
check_packages=(desktop-file-utils appstream)
fuzz_packages=(clang libclang-rt-dev llvm)
bench_packages=(
    python3 scowl wordnet-base ripgrep time xvfb xdotool qqwing qxw an gcc valgrind
    chromium poppler-utils imagemagick fonts-liberation fonts-dejavu-extra fonts-urw-base35
)

install_missing() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        if [ ! -f "${root:?}/build/build.ninja" ]; then
            echo "This is not Debian, so nothing is installed for you. You need a C++20 compiler, CMake 3.25,"
            echo "Qt 6.4 or later, and whatever your system calls: $*"
        fi
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    # One unreachable third-party source should not stop an install from the others.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2
