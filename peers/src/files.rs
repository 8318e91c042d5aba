//! `isles info` and `isles convert`. What a file is goes by its contents, and what is written by the name asked for.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::{fmt, process};

use isles_builds::{Model, Unfit, glb, land, vox};
use isles_catalog::Cell;
use isles_island::file::{self, FILE_BYTES, FileError, Plan};
use isles_island::{Island, about, drawings};
use isles_voxels::HEIGHT;
use isles_wire::limits::NAME_CHARS;
use isles_wire::{IslandId, PlayerId, codec};
use serde::Serialize;

use crate::random;

#[derive(Serialize)]
pub struct Info {
    format: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// Width, height and depth.
    size: [i32; 3],
    /// Those that are not empty.
    cells: usize,
}

impl fmt::Display for Info {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Info { format, name, size: [wide, high, deep], cells } = self;
        writeln!(f, "format  {format}")?;
        name.iter().try_for_each(|name| writeln!(f, "name    {}", name.replace(char::is_control, " ")))?;
        write!(f, "size    {wide} wide, {high} high, {deep} deep\ncells   {cells}")
    }
}

enum Opened {
    Island(Box<Island>),
    Vox(Model),
}

#[derive(Clone, Copy)]
enum Format {
    Island,
    Vox,
    Glb,
}

pub fn info(path: &Path) -> Result<Info, String> {
    Ok(match open(path, &read(path)?)? {
        Opened::Island(island) => {
            let (grid, name) = (island.grid(), Some(about::name(&island)));
            let (side, cells) = (grid.side() as i32, grid.cells().iter().filter(|&&cell| cell != Cell::AIR).count());
            Info { format: "isle", name, size: [side, HEIGHT, side], cells }
        }
        Opened::Vox(model) => Info { format: "vox", name: None, size: model.size().into(), cells: model.cells().len() },
    })
}

/// `to` is written whole or not at all.
pub fn convert(from: &Path, to: &Path) -> Result<(), String> {
    let format = match to.extension().and_then(OsStr::to_str).map(str::to_ascii_lowercase).as_deref() {
        Some("isle") => Format::Island,
        Some("vox") => Format::Vox,
        Some("glb") => Format::Glb,
        _ => return Err(format!("{} cannot be written: its name must end in .isle, .vox or .glb.", to.display())),
    };
    if from.canonicalize().is_ok_and(|from| to.canonicalize().is_ok_and(|to| from == to)) {
        return Err(format!("{} is the file being read. Give the new one another name.", to.display()));
    }
    let bytes = read(from)?;
    let model_of = |opened| match opened {
        Opened::Island(island) => Model::of_island(island.grid(), drawings::texts(&island)),
        Opened::Vox(model) => Ok(model),
    };
    let converted = match (open(from, &bytes)?, format) {
        (Opened::Island(_), Format::Island) => Ok(bytes),
        (Opened::Vox(model), Format::Island) => island_for(&model, from, codec::digest(&bytes)),
        (opened, Format::Vox) => model_of(opened).map(|model| vox::write(&model)),
        (opened, Format::Glb) => model_of(opened).and_then(|model| glb::write(&model, &isles_art::props_of(&model))),
    };
    replace(to, &converted.map_err(|why| format!("{} cannot be converted: {why}.", from.display()))?)
}

/// One byte more than a file may have is enough to refuse it.
fn read(path: &Path) -> Result<Vec<u8>, String> {
    let (mut bytes, most) = (Vec::new(), FILE_BYTES.max(vox::FILE_BYTES) as u64);
    let reading = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    reading.map(|_| bytes).map_err(|error| format!("{} cannot be read: {error}.", path.display()))
}

fn open(path: &Path, bytes: &[u8]) -> Result<Opened, String> {
    let opened = match vox::read(bytes) {
        Err(Unfit::Foreign) => file::open(isles_play::rules(), bytes).map(Box::new).map(Opened::Island).map_err(words),
        read => read.map(Opened::Vox).map_err(|why| why.to_string()),
    };
    opened.map_err(|why| format!("{} cannot be opened: {why}.", path.display()))
}

fn words(error: FileError) -> String {
    let words = match error {
        FileError::Foreign => "it is neither an island nor a MagicaVoxel file",
        FileError::Damaged => "it is damaged or cut off",
        FileError::TooBig => "it is too big: an island's file is at most 16 MiB",
        FileError::Newer => "it is from a newer Little Isles",
    };
    words.to_owned()
}

/// Whoever opens it in the game becomes its owner.
fn island_for(model: &Model, from: &Path, seed: u64) -> Result<Vec<u8>, Unfit> {
    let name = from.file_stem().unwrap_or_default().to_string_lossy().chars().take(NAME_CHARS).collect();
    let (land, size) = (land::round(model, seed)?, land::size_for(model)?);
    let plan = Plan { id: IslandId(random()), owner: PlayerId(random()), name, kind: land::KIND, size, seed };
    Ok(file::save(&file::make_on(isles_play::rules(), &plan, land)))
}

fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let draft = path.with_added_extension(format!("{}.part", process::id()));
    let writing = File::create_new(&draft).and_then(|mut file| {
        let written = file.write_all(bytes).and_then(|()| file.sync_all()).and_then(|()| fs::rename(&draft, path));
        written.inspect_err(|_| _ = fs::remove_file(&draft))
    });
    writing.map_err(|error| format!("{} cannot be written: {error}.", path.display()))
}
