#!/bin/sh
# Runs Maven: the installed one if it is 3.8 or later, else the one pinned in .mvn/maven.properties.
# MVNW_ARCHIVE names a mirror of Apache's archive, and MVNW_CACHE the folder that keeps the download.
set -eu
cd "$(dirname "$0")"

pinned() { sed -n "s/^$1=//p" .mvn/maven.properties | tr -d '\r'; }
has() { command -v "$1" >/dev/null 2>&1; }
fail() { echo "mvnw: $1" >&2; exit 1; }

if has mvn && mvn -B --version 2>/dev/null | grep -Eq 'Apache Maven (3\.([89]|[1-9][0-9])|[4-9])\.'; then
  exec mvn "$@"
fi

has java || [ -x "${JAVA_HOME:-}/bin/java" ] || fail "Java was not found. Install a JDK, 17 or later."
version=$(pinned version)
name=apache-maven-$version
cache=${MVNW_CACHE:-$HOME/.m2/wrapper}

if [ ! -x "$cache/$name/bin/mvn" ]; then
  url=${MVNW_ARCHIVE:-$(pinned archive)}/$version/binaries/$name-bin.tar.gz
  mkdir -p "$cache"
  draft=$(mktemp -d "$cache/download.XXXXXX")
  trap 'rm -rf "$draft"' EXIT
  trap 'exit 1' INT TERM
  echo "mvnw: fetching Maven $version" >&2
  # The JDK does the download, since a fresh machine need not have curl or sha512sum.
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" .mvn/Fetch.java "$url" "$(pinned sha512)" "$draft/maven.tar.gz" || exit 1
  tar -xzf "$draft/maven.tar.gz" -C "$draft"
  [ -d "$cache/$name" ] || mv "$draft/$name" "$cache/$name"
  rm -rf "$draft"
fi
exec "$cache/$name/bin/mvn" "$@"
