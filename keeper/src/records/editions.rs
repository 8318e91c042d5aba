//! A world's draft and its versions. They name their scenes' files by hash, so each file is stored once.

use isles_signaling::errands::Why;
use isles_wire::WorldId;
use isles_worlds::{Manifest, Version};

use super::{Db, Json, Outcome, all, require, run, value};
use crate::{limits, secrets};

pub const DRAFT: Version = Version(0);

/// Says whether the draft differs from the one that it replaces.
pub fn write_draft(db: &Db, world: WorldId, manifest: &Manifest, files: &[Vec<u8>]) -> Outcome<bool> {
    let hashes: Vec<_> = files.iter().map(|file| data_encoding::HEXLOWER.encode(&secrets::hash(file))).collect();
    let json = serde_json::to_string(manifest).expect("a manifest has only string keys");
    require(json.len() <= isles_worlds::limits::MANIFEST_BYTES, Why::TooBig)?;
    let digest = secrets::hash(hashes.concat() + &json);
    let is_there = "SELECT EXISTS (SELECT 1 FROM editions WHERE world = ?1 AND version = 0 AND digest = ?2)";
    let is_new = !value::<bool>(db, is_there, (world.0, digest))?;
    for (hash, file) in hashes.iter().zip(files) {
        run(db, "INSERT OR IGNORE INTO scene_files (world, hash, file) VALUES (?1, ?2, ?3)", (world.0, hash, file))?;
    }
    let replace = "REPLACE INTO editions (world, version, name, about, digest, scenes, manifest) \
        VALUES (?1, 0, ?2, ?3, ?4, ?5, ?6)";
    run(db, replace, (world.0, &manifest.name, &manifest.about, digest, Json(&hashes), json))?;
    let used = "SELECT value FROM editions, json_each(scenes) WHERE world = ?1";
    run(db, &format!("DELETE FROM scene_files WHERE world = ?1 AND hash NOT IN ({used})"), [world.0])?;
    Ok(is_new)
}

/// Appends a copy of the draft.
pub fn publish(db: &Db, world: WorldId) -> Outcome<Version> {
    let version: u32 = value(db, "SELECT max(version) + 1 FROM editions WHERE world = ?1", [world.0])?;
    require(version <= limits::VERSIONS, Why::NoRoom)?;
    let insert = "INSERT INTO editions (world, version, name, about, digest, scenes, manifest) \
        SELECT world, ?2, name, about, digest, scenes, manifest FROM editions WHERE world = ?1 AND version = 0";
    run(db, insert, (world.0, version)).map(|_| Version(version))
}

/// The draft first.
pub fn of(db: &Db, world: WorldId) -> Outcome<Vec<Version>> {
    all(db, "SELECT version FROM editions WHERE world = ?1 ORDER BY version", [world.0], |row| row.get(0).map(Version))
}

pub fn manifest(db: &Db, world: WorldId, version: Version) -> Outcome<Manifest> {
    let query = "SELECT manifest FROM editions WHERE world = ?1 AND version = ?2";
    value(db, query, (world.0, version.0)).map(|Json(manifest)| manifest)
}

/// In the order of the manifest's scenes.
pub fn hashes(db: &Db, world: WorldId, version: Version) -> Outcome<Vec<String>> {
    let query = "SELECT scenes FROM editions WHERE world = ?1 AND version = ?2";
    value(db, query, (world.0, version.0)).map(|Json(hashes)| hashes)
}

pub fn file(db: &Db, world: WorldId, hash: &str) -> Outcome<Vec<u8>> {
    value(db, "SELECT file FROM scene_files WHERE world = ?1 AND hash = ?2", (world.0, hash))
}

pub fn files(db: &Db, world: WorldId, version: Version) -> Outcome<Vec<Vec<u8>>> {
    hashes(db, world, version)?.iter().map(|hash| file(db, world, hash)).collect()
}
