#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Remove the languages that your course does not take.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends gcc g++ libc6-dev python3 default-jdk-headless golang-go rustc nodejs php-cli

# This fails the image now, not a student later, if the binary does not run here.
here=$(cd "$(dirname "$0")" && pwd)
chmod u+x "$here/mazejudge"
"$here/mazejudge" doctor
