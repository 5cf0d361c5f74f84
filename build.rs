//! Embeds `roms/` in the binary, and sets what each target needs.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // `cargo fuzz` sets this.
    println!("cargo::rustc-check-cfg=cfg(fuzzing)");
    declare_web_player();
    declare_forwarding();
    enlarge_stack();
    embed_roms()
}

/// The player's exports would get in the way of any other program that uses this crate.
fn declare_web_player() {
    println!("cargo::rustc-check-cfg=cfg(web_player)");
    if variable("CARGO_CFG_TARGET_ARCH") == "wasm32" && env::var_os("CARGO_FEATURE_WEB").is_some() {
        println!("cargo::rustc-cfg=web_player");
    }
}

/// Windows has no register to spare for the VM's last real, and WebAssembly's loop would grow too large.
fn declare_forwarding() {
    println!("cargo::rustc-check-cfg=cfg(forwarding)");
    if variable("CARGO_CFG_TARGET_FAMILY") == "unix" {
        println!("cargo::rustc-cfg=forwarding");
    }
}

/// The compiler recurses as deep as a program may nest, which needs more than Windows's 1 MiB.
fn enlarge_stack() {
    if variable("CARGO_CFG_TARGET_ENV") == "msvc" {
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
}

/// Writes `roms.rs`: a slice of paths within `roms/` and their bytes, in order of path.
fn embed_roms() -> io::Result<()> {
    println!("cargo::rerun-if-changed=roms");
    let mut files = Vec::new();
    collect(&Path::new(&variable("CARGO_MANIFEST_DIR")).join("roms"), "", &mut files)?;
    files.sort();
    let entry =
        |(name, path): &(String, PathBuf)| format!("({name:?}, include_bytes!({path:?})),\n");
    let entries: String = files.iter().map(entry).collect();
    fs::write(Path::new(&variable("OUT_DIR")).join("roms.rs"), format!("&[\n{entries}]\n"))
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.push((format!("{prefix}{name}"), entry.path()));
        }
    }
    Ok(())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
