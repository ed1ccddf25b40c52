#!/bin/sh
# Puts the game and the studio in this user's menu, and has .gzskin files open in the game.
# The build stays where it is. "install.sh --remove" undoes it.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
build=$(dirname "$here")
data=${XDG_DATA_HOME:-$HOME/.local/share}
menu=$data/applications
types=$data/mime/packages
icons=$data/icons/hicolor/256x256/apps
has() { command -v "$1" >/dev/null; }

mkdir -p "$menu" "$types" "$icons"
if [ "${1-}" = --remove ]; then
    rm -f "$menu/gongzhu.desktop" "$menu/gongzhu-studio.desktop" "$types/gongzhu.xml" "$icons/gongzhu.png"
    outcome="Gong Zhu is no longer in the menu."
else
    case $build in *[\"\`\$\\%\&\|]*)
        echo "$build: move the game to a folder whose path has none of \" \` \$ \\ % & |" >&2
        exit 1
    esac
    for entry in gongzhu.desktop gongzhu-studio.desktop; do
        sed "s|@BUILD@|$build|" "$here/$entry" >"$menu/$entry"
    done
    cp "$here/gongzhu.xml" "$types"
    cp "$here/gongzhu.png" "$icons"
    if has xdg-mime; then xdg-mime default gongzhu.desktop application/x-gongzhu-skin; fi
    outcome="Gong Zhu and its studio are in the menu."
fi
if has update-mime-database; then update-mime-database "$data/mime"; fi
if has update-desktop-database; then update-desktop-database "$menu"; fi
echo "$outcome"
