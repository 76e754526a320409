#!/bin/sh
# Installs Picnic for one user, without root. With --remove it uninstalls it.
# Neither touches the levels and photos.
set -eu

id=family.picnic.games
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/picnic
entry=$data/applications/$id.desktop

# each ACTION calls it with the mode, the name and the place of every file.
each() {
	$1 755 picnic "$program"
	$1 644 $id.desktop "$entry"
	$1 644 $id.png "$data/icons/hicolor/256x256/apps/$id.png"
	$1 644 $id.metainfo.xml "$data/metainfo/$id.metainfo.xml"
	$1 644 $id.xml "$data/mime/packages/$id.xml"
	$1 644 licences.txt "$data/doc/picnic/licences.txt"
}
put() { install -D -m "$1" "$2" "$3"; }
remove() { rm -f "$3"; }

case $* in
'')
	cd "$(dirname "$0")"
	each put
	# A menu's PATH may lack ~/.local/bin. The entry's format escapes a path twice.
	quoted=$(printf '%s\n' "$program" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
	{
		grep -v -e '^Exec=' -e '^$' $id.desktop
		printf 'Exec="%s" %%F\n' "$quoted"
	} >"$entry"
	echo "Picnic is in your menu, and at $program."
	;;
--remove)
	each remove
	echo "Picnic is removed. Your levels and photos are kept."
	;;
*)
	echo "Usage: install.sh [--remove]" >&2
	exit 2
	;;
esac

# Desktops read these indexes, where they have them.
if command -v update-mime-database >/dev/null && [ -d "$data/mime" ]; then
	XDG_DATA_HOME=$data update-mime-database "$data/mime"
fi
if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
	update-desktop-database -q "$data/applications"
fi
touch -c "$data/icons/hicolor"
