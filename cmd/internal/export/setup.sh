#!/usr/bin/env bash
# Gradescope runs this once, to build the image. It is for Ubuntu 22.04 or Debian 12, and later ones, on amd64.
set -euo pipefail

# Remove the languages that your course does not take. A program in one of those then gets no grade.
languages=(c cpp go java javascript php python rust)

# Ubuntu 22.04's own Go and Node are too old for today's programs, so these three come from their makers.
go_version=1.26.7
go_sha256=ffb5f8de10c62550dfddab66b36b57030721e0a44a3218e9e1181d7b59f121ca
node_version=22.20.0
node_sha256=eeaccb0378b79406f2208e8b37a62479c70595e20be6b659125eb77dd1ab2a29
rust_version=1.94.1 # rustup checks it against the sums that Rust publishes
rustup_version=1.29.0
rustup_sha256=4acc9acc76d5079515b46346a485974457b5a79893cfb01112423c89aeb5aa10

here=$(cd "$(dirname "$0")" && pwd)
# It lies beside source/, which programs may not enter. run_autograder has the same two settings.
tools=$(dirname "$here")/toolchains
export PATH=$tools/bin:$PATH GOCACHE=$tools/go-cache
export DEBIAN_FRONTEND=noninteractive
umask 022
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "setup.sh: $*" >&2
  exit 1
}

packages() { apt-get install -y --no-install-recommends "$@"; }

# download URL SHA256 FILE
download() {
  packages ca-certificates curl
  curl --fail --silent --show-error --location --retry 3 --output "$3" "$1" || fail "cannot download $1"
  echo "$2  $3" | sha256sum --check --status || fail "$1 does not have the SHA-256 $2"
}

# unpack URL SHA256 NAME
unpack() {
  download "$1" "$2" "$scratch/$3.tar.gz"
  mkdir -p "$tools/$3"
  tar -xzf "$scratch/$3.tar.gz" -C "$tools/$3" --strip-components 1 --no-same-owner
}

# offer PROGRAM ARGUMENT runs it too: the judge would pass over a broken one, and take an older one from PATH.
offer() {
  "$1" "$2" || fail "$1 does not run on this base image"
  ln -sf "$1" "$tools/bin/"
}

install_java() {
  local version
  for version in 21 25 17; do
    if packages --dry-run "openjdk-$version-jdk-headless" >/dev/null 2>&1; then
      packages "openjdk-$version-jdk-headless"
      return
    fi
  done
  fail "this base image offers no JDK 17, 21 or 25"
}

install_go() {
  unpack "https://dl.google.com/go/go$go_version.linux-amd64.tar.gz" "$go_sha256" go
  offer "$tools/go/bin/go" version
}

install_node() {
  unpack "https://nodejs.org/dist/v$node_version/node-v$node_version-linux-x64.tar.gz" "$node_sha256" node
  offer "$tools/node/bin/node" --version
}

install_rust() {
  local host=x86_64-unknown-linux-gnu installer=$scratch/rustup-init
  packages gcc libc6-dev # to link with
  download "https://static.rust-lang.org/rustup/archive/$rustup_version/$host/rustup-init" "$rustup_sha256" "$installer"
  chmod u+x "$installer"
  RUSTUP_HOME=$tools/rust CARGO_HOME=$scratch/cargo \
    "$installer" -y --no-modify-path --profile minimal --default-host "$host" --default-toolchain "$rust_version"
  offer "$tools/rust/toolchains/$rust_version-$host/bin/rustc" --version
}

# checkup prints what works for the user nobody, who runs the students' programs.
checkup() {
  local as_nobody=()
  chmod 755 "$scratch"
  install -m 755 "$here/mazejudge" "$scratch/mazejudge"
  mkdir "$scratch/home"
  if [ "$(id -u)" = 0 ]; then
    chown nobody "$scratch/home"
    as_nobody=(runuser -u nobody --)
  fi
  cd "$scratch/home"
  "${as_nobody[@]}" env -i HOME="$PWD" PATH="$PATH" GOCACHE="$GOCACHE" "$scratch/mazejudge" doctor --json
}

command -v apt-get >/dev/null || fail "choose Ubuntu as the base image"
apt-get update
mkdir -p "$tools/bin"
for language in "${languages[@]}"; do
  case $language in
  c) packages gcc libc6-dev ;;
  cpp) packages g++ ;;
  go) install_go ;;
  java) install_java ;;
  javascript) install_node ;;
  php) packages php-cli ;;
  python) packages python3 ;;
  rust) install_rust ;;
  *) fail "the autograder has no language called $language" ;;
  esac
done
chmod -R a+rX "$tools"

# This also compiles Go's library into GOCACHE, or each submission would wait for that.
chmod u+x "$here/mazejudge"
MAZEJUDGE_CACHE=$scratch/cache "$here/mazejudge" doctor

# One language is enough for doctor. Here, each must work, or it fails the image now and not a student later.
report=$(checkup) || fail "no language works for the user nobody: $report"
for language in "${languages[@]}"; do
  works="\"id\":\"$language\",[^{}]*\"ok\":true"
  [[ ${report//[[:space:]]/} =~ $works ]] || fail "$language does not work for the user nobody: $report"
done
