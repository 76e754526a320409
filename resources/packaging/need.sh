#!/bin/sh
# Installs those of the Debian packages named that this machine lacks.
# Where there is no apt it only names them.
set -eu

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
	echo "On Debian this needs: $*"
	echo "If it fails here, see docs/install.md for what this system needs."
	exit 0
fi

missing=
for package; do
	dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing the system packages that Picnic needs${sudo:+, with sudo}:$missing"
$sudo apt-get update -q || echo "Some package lists could not be updated. Trying with those at hand."
# shellcheck disable=SC2086 # a word for each package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing
