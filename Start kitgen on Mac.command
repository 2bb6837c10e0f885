#!/bin/sh
# Finds a Python that suits kitgen, and leaves the rest to kitgen/starter.py.

wait_for_the_reader() {
  printf '\nPress Return to close. '
  read -r _
  exit 1
}

try() {
  "$1" -I -S "$starter" --check </dev/null >/dev/null 2>&1 || return
  trap : INT # Ctrl+C is for the desk
  "$1" -I -S -X utf8 "$starter" || wait_for_the_reader
  exit 0
}

starter="$(dirname "$0")/kitgen/starter.py"
if [ ! -f "$starter" ]; then
  echo "This file works only inside kitgen's folder, and the rest of that folder is not here."
  echo "Put it back there. To start kitgen from elsewhere, make an alias of it."
  wait_for_the_reader
fi

# Plain python3 is not tried: on a Mac that is Apple's, which is too old and offers to install Xcode.
for version in 3.14 3.13 3.12 3.11 3.15; do
  for place in "/Library/Frameworks/Python.framework/Versions/$version/bin/" /opt/homebrew/bin/ ""; do
    try "${place}python$version"
  done
done

cat <<'TEXT'
kitgen needs Python, a free program, and found none here that suits it.

  1. Go to https://www.python.org/downloads/macos/
  2. Under Python 3.14, download the macOS installer.
  3. Open it, and accept what it suggests.
  4. Double-click this file again.
TEXT
wait_for_the_reader
