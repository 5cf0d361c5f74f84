#!/usr/bin/env bash
# Builds target/dist/cpc16-VERSION-TARGET.tar.gz for this computer, or on Windows a .zip, and beside it the
# whole console's page. The archive's bin/ and share/ go under a prefix such as /usr/local or ~/.local.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
target=${CARGO_TARGET_DIR:-target}
host=$(rustc --print host-tuple)
cpc16=$target/release/cpc16
[[ $host == *-windows-* ]] && cpc16+=.exe
version=cpc16-$("$cpc16" --version | cut -d' ' -f2)
name=$version-$host
root=$target/dist/$name
share=$root/share

rm -rf "$root" "$root.zip"
mkdir -p "$root/bin" "$share"/{cpc16,doc/cpc16}
cp "$cpc16" "$root/bin/"
cp -R README.md ARCHITECTURE.md LICENSE docs "$share/doc/cpc16/"
"$cpc16" export --console -o "$share/cpc16/index.html" >/dev/null
cp "$share/cpc16/index.html" "$target/dist/$version.html"

if [[ $host == *-windows-* ]]; then
  (cd "$target/dist" && 7z a -bso0 "$name.zip" "$name")
  echo "$root.zip"
  exit
fi

mkdir -p "$share"/{bash-completion/completions,fish/vendor_completions.d,man/man1,zsh/site-functions}
"$cpc16" completions bash >"$share/bash-completion/completions/cpc16"
"$cpc16" completions fish >"$share/fish/vendor_completions.d/cpc16.fish"
"$cpc16" completions zsh >"$share/zsh/site-functions/_cpc16"
"$cpc16" manpage "$share/man/man1"
if [[ $host == *-linux-* ]]; then
  mkdir -p "$share"/{applications,icons/hicolor/scalable/apps}
  cp packaging/cpc16.desktop "$share/applications/"
  cp packaging/cpc16.svg "$share/icons/hicolor/scalable/apps/"
fi

tar -czf "$root.tar.gz" -C "$target/dist" "$name"
echo "$root.tar.gz"
