#!/usr/bin/env bash
# Rebuilds the web player, src/web/player.wasm.lzma, and the licence notices that go with it.
# With --check it builds nothing, and fails if the player was built from other sources.
#
# It needs xz, and Rust's wasm32-unknown-unknown target, which it asks rustup for. Where there is no rustup,
# put a toolchain that has the target first on the PATH; docs/development.md has one way.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C

player=src/web/player.wasm.lzma
target=wasm32-unknown-unknown
build=${CARGO_TARGET_DIR:-target}/$target/web

# All that is compiled into the player. The games are not: a page brings its own.
sources() {
  printf '%s\n' Cargo.lock Cargo.toml build.rs packaging/player.sh
  find src -type f | grep -Ev '^src/(cli|debugger|desktop|fuzz|host|main\.rs)|^src/web/(page/|engine|licences|player\.wasm)' |
    grep -Ev '/(tests|testing|differential)(/|\.rs)' | sort
}

# The player ends with this, after the end mark of its stream.
stamp="sources $(sources | xargs cat | tr -d '\r' | sha256sum | cut -c1-64)"

if [ "${1:-}" = --check ]; then
  grep -aq "$stamp" "$player" && exit
  echo "$player is stale: run packaging/player.sh, and commit it" >&2
  exit 1
fi

[ -d "$(rustc --print target-libdir --target $target)" ] || rustup target add $target

# The compiler nests as deeply as a program may. No path of this computer goes into the player.
registry=${CARGO_HOME:-$HOME/.cargo}/registry/src
flags="-C link-arg=-zstack-size=8388608 -C target-feature=+simd128"
for crates in "$registry"/*; do flags+=" --remap-path-prefix=$crates=crates"; done
options=(--lib --locked --no-default-features --features web --target "$target" --profile web)
RUSTFLAGS=$flags cargo rustc "${options[@]}" --crate-type cdylib -- -A dead_code -A unused_imports

# src/web/page/lzma.js counts on these three settings.
xz --format=lzma --lzma1=preset=9e,lc=3,lp=0,pb=0 --stdout "$build/cpc16.wasm" >"$player"
echo "$stamp" >>"$player"

# Each crate under the MIT licence, where it offers that, or else under its own.
licences() {
  local mit=() others=() crate version folder
  while read -r crate version _; do
    folder=$(echo "$registry"/*/"$crate-${version#v}")
    [ -d "$folder" ] || continue
    for file in "$folder"/LICEN[CS]E*; do
      [[ " ${mit[*]} " == *" $crate ${version#v} "* && $file != *WHATWG* ]] && continue
      if grep -q "Permission is hereby granted, free of charge, to any" "$file"; then
        mit+=("$crate ${version#v}" "$(grep -ihE '^ *copyright (\(c\)|©|[0-9]|moz)' "$file" | sort -u | sed 's/^ */  /' || true)")
      elif grep -q "Redistribution and use in source and binary" "$file"; then
        others+=("" "$crate ${version#v}:" "" "$(cat "$file")")
      fi
    done
  done < <(cargo tree --locked --no-default-features --target $target -e normal,no-proc-macro --prefix none | sed 's/ (\*)//' | sort -u)
  echo "This page plays its game with cpc16, which is under this licence:"
  echo
  cat LICENSE
  echo
  echo "It holds these crates, under the same MIT licence from their own authors:"
  echo
  printf '%s\n' "Rust's standard library" "  Copyright (c) The Rust Project Contributors" "${mit[@]}" | grep .
  printf '%s\n' "${others[@]}"
}
licences >src/web/licences.txt

echo "$player: $(wc -c <"$player") bytes"
