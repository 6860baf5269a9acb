# shellcheck shell=bash
# What ./dev and .ci/run share: installing system packages, and driving CMake in the checkout.

export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$CMAKE_BUILD_PARALLEL_LEVEL}

say() { printf '%s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null; }

# The packages for one job. Debian 12 and Ubuntu 24.04 name Qt's libraries differently (t64), so
# those are left to the dependencies of the packages here, which both name alike.
packages_for() {
    case $1 in
    run) echo g++ cmake ninja-build pkgconf qt6-base-dev libgl-dev qt6-qpa-plugins \
        qt6-image-formats-plugins qt6-l10n-tools qt6-translations-l10n fonts-dejavu-core \
        libpoppler-qt6-dev poppler-data libtiff-dev \
        libarchive-dev libexiv2-dev libheif-dev libjpeg-dev libqpdf-dev libraw-dev \
        libuchardet-dev libvips-dev ;;
    test) echo xvfb xauth openbox xdotool poppler-utils qpdf qt6-tools-dev fonts-noto-cjk \
        fonts-lohit-deva fonts-noto-color-emoji dbus-daemon orca weston qt6-wayland ;;
    lint) echo clang-format-19 clang-tidy-19 shellcheck ;;
    bench) echo xvfb xauth libvips-tools imagemagick img2pdf qpdf ;;
    package) echo dpkg-dev file ;;
    ci) echo git mold clang-19 libclang-rt-19-dev llvm-19 lintian appstream desktop-file-utils \
        shared-mime-info man-db ;;
    esac
}

# need JOB... installs those packages that are missing.
need() {
    local job package missing=() as_root=()
    for job in "$@"; do
        for package in $(packages_for "$job"); do
            dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
                missing+=("$package")
        done
    done
    ((${#missing[@]})) || return 0
    if ! have apt-get; then
        say "This needs your system's equivalents of these Debian packages: ${missing[*]}"
        return
    fi
    if ((EUID != 0)); then
        have sudo || fail "Packages are missing. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    say "Installing missing packages: ${missing[*]}"
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || say "Going on with the package lists at hand."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# configure TREE [CMAKE_OPTION...] is silent unless it fails.
configure() {
    local output flags=${LDFLAGS:-}
    if have mold; then flags="-fuse-ld=mold $flags"; fi
    output=$(LDFLAGS=$flags cmake -S . -B "$@" 2>&1) || fail "$output"
}

# build_and_test TREE [CTEST_OPTION...]
build_and_test() {
    cmake --build "$1"
    ctest --output-on-failure --no-tests=error --test-dir "$@"
}
