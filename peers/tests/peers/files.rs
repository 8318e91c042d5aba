//! `isles info` and `isles convert`.

use std::fs;
use std::process::Command;

use isles_builds::{Model, vox};
use isles_catalog::{BlockId, Cell};
use isles_island::{about, file};
use serde_json::{Value, json};
use tempfile::TempDir;

/// What it printed, or its reason for failing.
fn isles(folder: &TempDir, line: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_isles")).args(line.split(' ')).current_dir(folder).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) if output.stdout.is_empty() => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

fn info(folder: &TempDir, name: &str) -> Value {
    serde_json::from_str(&isles(folder, &format!("info {name} --json")).unwrap()).unwrap()
}

/// Two pink bricks, at opposite corners.
fn vox_of(size: [i32; 3]) -> Vec<u8> {
    let mut cells =
        [[0; 3], size.map(|side| side - 1)].into_iter().map(|at| (at.into(), Cell::of(BlockId::BRICK_PINK)));
    vox::write(&Model::new(size.into(), &mut cells).unwrap())
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

#[test]
fn a_vox_becomes_an_island_whose_own_vox_has_as_many_cells() {
    let folder = folder_with(&[("Swing.vox", &vox_of([30, 20, 3]))]);
    assert_eq!(info(&folder, "Swing.vox"), json!({"format": "vox", "size": [30, 20, 3], "cells": 2}));
    assert!(isles(&folder, "info Swing.vox").unwrap().contains("30 wide, 20 high, 3 deep"));
    for line in ["convert Swing.vox a.isle", "convert a.isle b.VOX", "convert Swing.vox c.glb", "convert a.isle d.isle"]
    {
        assert_eq!(isles(&folder, line), Ok(String::new()));
    }
    let (island, back) = (info(&folder, "a.isle"), info(&folder, "b.VOX"));
    assert_eq!(
        (&island["size"], &back["size"], &back["cells"]),
        (&json!([128, 64, 128]), &island["size"], &island["cells"])
    );
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let island = file::open(isles_play::rules(), &read("a.isle")).unwrap();
    let bricks = island.grid().cells().iter().filter(|cell| cell.block() == BlockId::BRICK_PINK);
    assert_eq!((about::name(&island).as_str(), bricks.count()), ("Swing", 2));
    assert!(read("c.glb").starts_with(b"glTF") && read("d.isle") == read("a.isle"));
}

#[test]
fn bad_files_and_names_each_get_their_reason_and_nothing_is_written() {
    let (good, island) = (vox_of([2; 3]), include_bytes!("../../../fixtures/islands/1/meadow.isle"));
    let files: [(&str, &[u8]); 7] = [
        ("good.vox", &good),
        ("empty.vox", b""),
        ("short.vox", &good[..50]),
        ("short.isle", &island[..500]),
        ("tall.vox", &vox_of([1, 64, 1])),
        ("letter.vox", b"Dear Grandma"),
        ("kept.isle", island),
    ];
    let folder = folder_with(&files);
    std::os::unix::fs::symlink("good.vox", folder.path().join("link.vox")).unwrap();
    fs::create_dir(folder.path().join("folder.glb")).unwrap();
    let cases = [
        ("info empty.vox --json", "it is empty"),
        ("info missing.vox", "missing.vox cannot be read"),
        ("info letter.vox", "neither an island nor a MagicaVoxel file"),
        ("info short.isle", "damaged or cut off"),
        ("convert short.vox kept.isle", "cut off"),
        ("convert tall.vox kept.isle", "too big for an island"),
        ("convert good.vox good.obj", "must end in .isle, .vox or .glb"),
        ("convert good.vox ./good.vox", "is the file being read"),
        ("convert link.vox good.vox", "is the file being read"),
        ("convert good.vox nowhere/new.glb", "cannot be written"),
        ("convert good.vox folder.glb", "cannot be written"),
    ];
    for (line, words) in cases {
        let answer = isles(&folder, line);
        assert!(answer.as_ref().is_err_and(|reason| reason.contains(words)), "{line}: {answer:?}");
    }
    assert!(files.iter().all(|(name, bytes)| fs::read(folder.path().join(name)).unwrap() == *bytes));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len() + 2);
}
