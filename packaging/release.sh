#!/usr/bin/env bash
# Builds target/dist/cpc16-VERSION-TARGET.tar.gz for this computer. Its bin/ and share/ go under a
# prefix such as /usr/local or ~/.local.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
target=${CARGO_TARGET_DIR:-target}
cpc16=$target/release/cpc16
name=cpc16-$("$cpc16" --version | cut -d' ' -f2)-$(rustc --print host-tuple)
root=$target/dist/$name
share=$root/share

rm -rf "$root"
mkdir -p "$root/bin" "$share"/{applications,bash-completion/completions,doc/cpc16} \
  "$share"/{fish/vendor_completions.d,icons/hicolor/scalable/apps,man/man1,zsh/site-functions}
cp "$cpc16" "$root/bin/"
cp -R README.md ARCHITECTURE.md LICENSE docs "$share/doc/cpc16/"
cp packaging/cpc16.desktop "$share/applications/"
cp packaging/cpc16.svg "$share/icons/hicolor/scalable/apps/"
"$cpc16" completions bash >"$share/bash-completion/completions/cpc16"
"$cpc16" completions fish >"$share/fish/vendor_completions.d/cpc16.fish"
"$cpc16" completions zsh >"$share/zsh/site-functions/_cpc16"
"$cpc16" manpage "$share/man/man1"
mkdir -p "$share/cpc16"
"$cpc16" export --console -o "$share/cpc16/index.html" >/dev/null

tar -czf "$root.tar.gz" -C "$target/dist" "$name"
echo "$root.tar.gz"
