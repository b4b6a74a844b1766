#!/bin/sh
# Starts the build of mazejudge that fits this computer.
kit=$(dirname "$0")
case $(uname -s) in
  Darwin) system=darwin ;;
  MINGW* | MSYS* | CYGWIN*) exec "$kit/mazejudge.exe" "$@" ;;
  *) system=linux ;;
esac
case $(uname -m) in
  arm64 | aarch64) processor=arm64 ;;
  *) processor=amd64 ;;
esac
program=$kit/bin/$system-$processor/mazejudge
if [ ! -f "$program" ]; then
  echo MISSING "$system-$processor" >&2
  exit 3
fi
# Some programs that unzip forget which files may be run.
[ -x "$program" ] || chmod +x "$program"
case $0 in
  */*) export MAZEJUDGE_STARTED_AS="$0" ;;
  *) export MAZEJUDGE_STARTED_AS="./$0" ;;
esac
[ -x "$0" ] || chmod +x "$0"
exec "$program" "$@"
