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
        libpoppler-private-dev poppler-data libtiff-dev zlib1g-dev \
        libarchive-dev libexiv2-dev libheif-dev libjpeg-dev libqpdf-dev libraw-dev \
        libuchardet-dev libvips-dev ;;
    test) echo xvfb xauth openbox xdotool poppler-utils qpdf qt6-tools-dev fonts-noto-cjk \
        fonts-lohit-deva fonts-noto-color-emoji dbus-daemon orca weston qt6-wayland ;;
    bench) echo xvfb xauth libvips-tools imagemagick img2pdf poppler-utils qpdf ;;
    lint) echo clang-format-19 clang-tidy-22 shellcheck flake8 ;;
    python) echo make qmake6 python3-dev python3-pyqt6 python3-pyqtbuild pyqt6-dev sip-tools ;;
    pip) echo git python3-venv ;;
    debian) echo debootstrap git xvfb xauth ;;
    package) echo dpkg-dev file ;;
    ci) echo git ccache mold clang-19 libclang-rt-19-dev llvm-19 lintian appstream \
        desktop-file-utils shared-mime-info man-db mypy python3-venv ;;
    esac
}

# Newer systems keep libheif's codecs in packages of their own. Older ones have no such packages.
codecs_for() {
    case $1 in
    run) echo libheif-plugin-libde265 libheif-plugin-dav1d ;;
    test | bench) echo libheif-plugin-x265 libheif-plugin-aomenc ;;
    esac
}

is_installed() { dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }

# missing_packages JOB... prints them, one to a line.
missing_packages() {
    local job package
    for job in "$@"; do
        for package in $(packages_for "$job"); do is_installed "$package" || echo "$package"; done
        for package in $(codecs_for "$job"); do
            if ! is_installed "$package" && [[ $(apt-cache show "$package" 2>/dev/null) ]]; then
                echo "$package"
            fi
        done
    done
}

# need JOB... installs those packages that are missing.
need() {
    local missing as_root=()
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0
    if ! have apt-get; then
        say "This needs your system's equivalents of these Debian packages: ${missing[*]}"
        return
    fi
    if ((EUID != 0)); then
        have sudo || fail "Packages are missing. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || say "Going on with the package lists at hand."
    mapfile -t missing < <(missing_packages "$@")
    say "Installing missing packages: ${missing[*]}"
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
