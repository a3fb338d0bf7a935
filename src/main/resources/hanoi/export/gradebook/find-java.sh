#!/usr/bin/env bash
# Some of Gradescope's images come with Java 8 or 11, and Hanoi needs 17.

# Prints the version of the JDK whose javac this is, or 0. Java 8 calls itself 1.8.
version_of() {
  local version
  version=$("$1" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
  echo "${version:-0}"
}

# Prints the java command of the newest JDK. It fails if that is too old.
find_java() {
  local javac version best='' best_version=16
  for javac in "$(command -v javac)" /usr/lib/jvm/*/bin/javac; do
    version=$(version_of "$javac")
    if [ "$version" -gt "$best_version" ]; then
      best=${javac%c}
      best_version=$version
    fi
  done
  [ -n "$best" ] && echo "$best"
}
