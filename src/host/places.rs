//! Where the console keeps the player's things.

use std::path::PathBuf;

use super::files::plain_name;
use crate::cartridge::{Cartridge, Origin, bundled};

/// The data folder. Nothing in it is made until there is something to write.
#[derive(Clone, Debug)]
pub struct Places {
    root: PathBuf,
}

impl Places {
    /// The folder that the user chose, or else the platform's; `None` if there is no home folder.
    #[cfg(feature = "cli")]
    pub fn find(chosen: Option<&std::path::Path>) -> Option<Self> {
        use etcetera::BaseStrategy;
        let platform = || etcetera::base_strategy::choose_native_strategy().ok();
        let root = chosen.map(Into::into).or_else(|| Some(platform()?.data_dir().join("cpc16")));
        root.map(|root| Self { root })
    }

    pub fn settings(&self) -> PathBuf {
        self.root.join("settings.toml")
    }

    pub fn last_played(&self) -> PathBuf {
        self.root.join("last-played.txt")
    }

    /// The user's own cartridges, which the launcher shows.
    pub fn cartridges(&self) -> PathBuf {
        self.root.join("cartridges")
    }

    /// The studio's unsaved work.
    pub fn drafts(&self) -> PathBuf {
        self.root.join("drafts")
    }

    /// The pages and cassettes that the studio makes.
    pub fn shared(&self) -> PathBuf {
        self.root.join("shared")
    }

    pub fn captures(&self) -> PathBuf {
        self.root.join("captures")
    }

    pub fn saves(&self, cartridge: &Cartridge) -> PathBuf {
        self.root.join("saves").join(owner(cartridge))
    }

    pub fn exports(&self, cartridge: &Cartridge) -> PathBuf {
        self.root.join("exports").join(owner(cartridge))
    }
}

/// The name of a cartridge's folders. Only a bundled game's has no checksum, so none can take it.
fn owner(cartridge: &Cartridge) -> String {
    let checked = |name: &str, identity: &[u8]| {
        let name: String = plain_name(name).to_lowercase().chars().take(24).collect();
        format!("{name}-{:08x}", crc32fast::hash(identity))
    };
    let id = cartridge.header().id.as_ref().filter(|id| !bundled::is_reserved(id));
    match (cartridge.origin(), id) {
        (Origin::Bundled(name), _) => plain_name(name),
        (_, Some(id)) => checked(id, format!("id {id}").as_bytes()),
        (Origin::Source(path) | Origin::Packed(path), None) => {
            let path = path.canonicalize().unwrap_or_else(|_| path.clone());
            let main = path.file_name().unwrap_or_default().to_string_lossy();
            checked(&Origin::Source(path.clone()).name(&main), path.as_os_str().as_encoded_bytes())
        }
        (_, None) => checked(&cartridge.name(), b""),
    }
}
