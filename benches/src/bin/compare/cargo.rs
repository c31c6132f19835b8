//! Building what is timed but not linked in.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ninefold_benches::root;

pub fn command() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Builds a package for release with exactly these `rustflags`, and returns the folder it is in.
pub fn build(package: &Path, target_dir: &Path, rustflags: &str) -> Result<PathBuf> {
    let status = command()
        .args(["build", "--release", "--locked", "--target-dir"])
        .arg(target_dir)
        .current_dir(package)
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags)
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "cannot build {}", package.display());
    Ok(target_dir.join("release"))
}

/// Fails unless our crates are built here as they are for users.
pub fn ensure_same_profile() -> Result<()> {
    let shipped = fs::read_to_string(root().join("Cargo.toml"))?;
    ensure!(
        release_profile(&shipped) == release_profile(include_str!("../../../Cargo.toml")),
        "benches/Cargo.toml must repeat what the root's release profile says of the crates timed"
    );
    Ok(())
}

/// The lines of a manifest's release profile that bear on the crates that the library rows run.
fn release_profile(manifest: &str) -> Vec<&str> {
    const TIMED: [&str; 4] =
        ["ninefold-core", "ninefold-generate", "ninefold-logic", "ninefold-rules"];
    let mut table = "";
    let lines = manifest.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut profile = Vec::new();
    for line in lines {
        if line.starts_with('[') {
            table = line;
        }
        let names_timed_crate = TIMED.iter().any(|name| line.starts_with(name));
        if table == "[profile.release]" || table == "[profile.release.package]" && names_timed_crate
        {
            profile.push(line);
        }
    }
    profile
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_release_profile_is_the_one_that_ships() {
        ensure_same_profile().unwrap();
    }

    #[test]
    fn a_profile_ends_at_the_next_table() {
        let manifest = "[a]\nb = 1\n[profile.release]\n# why\nlto = true\n\n[profile.dev]\nc = 2\n";
        assert_eq!(release_profile(manifest), ["[profile.release]", "lto = true"]);
    }

    #[test]
    fn of_the_settings_for_packages_only_those_of_timed_crates_count() {
        let manifest = "[profile.release.package]\nninefold.a = 0\nninefold-logic.b = 1\n";
        assert_eq!(release_profile(manifest), ["ninefold-logic.b = 1"]);
    }
}
