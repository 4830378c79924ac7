#!/bin/sh
# Packs what is installed in FOLDER/debian/takt as a Debian package beside FOLDER: deb.sh FOLDER VERSION.
# `make deb` calls it.
set -eu
umask 022
version=$2
root=debian/takt
maintainer=${DEBFULLNAME:-The takt authors}${DEBEMAIL:+ <$DEBEMAIL>}

install -D -m 644 LICENSE "$1/$root/usr/share/doc/takt/copyright"
gzip -9n <CHANGELOG.md >"$1/$root/usr/share/doc/takt/changelog.gz"
cd "$1"
gzip -9n $root/usr/share/man/man1/takt.1
strip --strip-unneeded $root/usr/bin/takt $root/usr/lib/*.so.*
strip --strip-debug $root/usr/lib/*.a

mkdir $root/DEBIAN
echo 'activate-noawait ldconfig' >$root/DEBIAN/triggers
for library in libtakt libtakt-harness; do
    echo "$library ${version%%.*} takt (>= $version)"
done >$root/DEBIAN/shlibs

# The -dev packages are those that the pkg-config files name.
printf 'Source: takt\n\nPackage: takt\nArchitecture: any\n' >debian/control
depends=$(dpkg-shlibdeps -O -xtakt -l$root/usr/lib $root/usr/bin/takt $root/usr/lib/*.so.*)
headers=$(sed -n 's/^Requires.private://p' $root/usr/lib/pkgconfig/takt-harness.pc | xargs pkg-config --path |
    xargs dpkg-query --search | cut -d: -f1 | sort -u | paste -sd, | sed 's/,/, /g')

cat >$root/DEBIAN/control <<CONTROL
Package: takt
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk $root/usr | cut -f1)
Depends: ${depends#*=}
Recommends: $headers
Section: devel
Priority: optional
Description: deterministic 2D game core and scenario runner
 takt steps tilemaps, bodies, animation and cutscenes in integers, so that
 every machine computes the same ticks. The takt command replays YAML
 scenarios against golden traces and names the first tick and field that differ.
 .
 This package has the command, the libraries and their headers.
CONTROL
dpkg-deb --root-owner-group --build $root ..
