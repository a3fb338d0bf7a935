#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. If it fails, the teacher sees that at once.
# shellcheck source=/dev/null
. "$(dirname "$0")/find-java.sh"

if [ "$(version_of javac)" -lt 17 ]; then
  command -v apt-get >/dev/null && apt-get update
  # The newest comes first, since students may use what it has.
  for version in 25 21 17; do
    if command -v apt-get >/dev/null; then
      DEBIAN_FRONTEND=noninteractive apt-get install -y "openjdk-$version-jdk-headless" && break
    else
      dnf install -y "java-$version-openjdk-devel" && break
    fi
  done
fi

if ! find_java; then
  echo "Hanoi needs a JDK of version 17 or later, and none could be installed. Choose a newer base image." >&2
  exit 1
fi
