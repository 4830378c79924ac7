#!/bin/sh
# Finds out which libraries are missing, by their pkg-config names, or by a header or a command where they have none.
#   packages.sh check NAME...     names the packages to install, and fails if there are any
#   packages.sh install NAME...   installs them through the system's package manager
set -eu

packages() {
    cat <<'TABLE'
name                 apt-get           dnf             pacman     apk            brew
pkg-config           pkg-config        pkgconf         pkgconf    pkgconf        pkgconf
libxxhash            libxxhash-dev     xxhash-devel    xxhash     xxhash-dev     xxhash
yaml-0.1             libyaml-dev       libyaml-devel   libyaml    yaml-dev       libyaml
expat                libexpat1-dev     expat-devel     expat      expat-dev      expat
jansson              libjansson-dev    jansson-devel   jansson    jansson-dev    jansson
zlib                 zlib1g-dev        zlib-devel      zlib       zlib-dev       zlib
libzstd              libzstd-dev       libzstd-devel   zstd       zstd-dev       zstd
criterion            libcriterion-dev  -               criterion  criterion-dev  criterion
sdl2                 libsdl2-dev       SDL2-devel      sdl2       sdl2-dev       sdl2
box2d                libbox2d-dev      Box2D-devel     -          -              -
chipmunk/chipmunk.h  libchipmunk-dev   chipmunk-devel  chipmunk   -              chipmunk-physics
gcovr                gcovr             gcovr           gcovr      gcovr          gcovr
TABLE
}

has() { command -v "$1" >/dev/null 2>&1; }

find_manager() {
    for candidate in $(packages | sed -n '1s/^name//p'); do
        if has "$candidate"; then echo "$candidate" && return; fi
    done
}

# Prints the manager's package for a library, or nothing if it has none.
package_of() {
    packages | awk -v name="$1" -v manager="$manager" '
        NR == 1 { for (i = 2; i <= NF; i++) if ($i == manager) column = i }
        column && $1 == name && $column != "-" { print $column }'
}

install_command() {
    case $manager in
    apt-get) echo "apt-get install -y --no-install-recommends" ;;
    dnf) echo "dnf install -y" ;;
    pacman) echo "pacman -S --needed --noconfirm" ;;
    apk) echo "apk add" ;;
    brew) echo "brew install" ;;
    esac
}

is_installed() {
    case $1 in
    *.h) echo "#include <$1>" | ${CC:-cc} -E - >/dev/null ;;
    gcovr) has "$1" ;;
    *) "$pkg_config" --exists "$1" ;;
    esac
}

missing_of() {
    has "$pkg_config" || printf ' pkg-config'
    for name; do is_installed "$name" 2>/dev/null || printf ' %s' "$name"; done
}

mode=$1
shift
pkg_config=${PKG_CONFIG:-pkg-config}
missing=$(missing_of "$@")
[ -n "$missing" ] || exit 0
manager=$(find_manager)
wanted=
for name in $missing; do
    package=$(package_of "$name")
    if [ -z "$package" ]; then
        echo "takt needs these libraries:$missing. Install them with their headers, where pkg-config finds them." >&2
        exit 1
    fi
    wanted="$wanted $package"
done

as_root=
if [ "$(id -u)" != 0 ] && [ "$manager" != brew ]; then as_root=sudo; fi
command="${as_root:+$as_root }$(install_command)$wanted"
if [ "$mode" = check ]; then
    printf 'takt needs these libraries:%s. To install them:\n    %s\n' "$missing" "$command" >&2
    exit 1
fi

echo "Installing the libraries that takt needs: $command"
if [ "$manager" = apt-get ]; then $as_root apt-get update -qq; fi
DEBIAN_FRONTEND=noninteractive $command
exec sh "$0" check "$@"
