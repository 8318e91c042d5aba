//! What a world may hold, and how much one act in it may set off.

pub const SCENES: usize = 8;
/// In one scene.
pub const PIECES: usize = 100;
pub const VARIABLES: usize = 64;
pub const ITEMS: usize = 32;
/// In one list.
pub const STEPS: usize = 12;
/// Of a zone, along each side.
pub const ZONE_CELLS: u8 = 64;
/// Of a sign, a message, a journal entry and a world's description.
pub const TEXT_CHARS: usize = 200;
/// Of an item's emoji.
pub const PICTURE_CHARS: usize = 8;
/// A manifest, as JSON.
pub const MANIFEST_BYTES: usize = 256 * 1024;
/// All of a world's scene files together.
pub const SCENES_BYTES: usize = 3 * 1024 * 1024;

pub const FORMULA_CHARS: usize = 200;
/// Brackets, functions and signs within each other.
pub const FORMULA_DEPTH: usize = 12;
/// Every number stays within this of nought.
pub const NUMBER: i32 = 999_999_999;
/// Pieces that set each other off, one after another.
pub const CHAIN_DEPTH: usize = 16;
/// All the effects that follow from one act.
pub const CHAIN_STEPS: usize = 256;
/// All that follow from everybody's acts in one tick.
pub const TICK_STEPS: usize = 4_096;

/// Given or taken at once.
pub const COUNT: u32 = 999;
/// Kinds of thing in a bag, those from other worlds included.
pub const STACKS: usize = 64;
/// The oldest makes way.
pub const JOURNAL_ENTRIES: usize = 30;
/// Players with progress in one instance.
pub const SAVERS: usize = 100;
pub const FEWEST_USERS: u8 = 2;
/// In an instance, unless the admin has set another limit for its author.
pub const USUAL_USERS: u8 = 4;
pub const MOST_USERS: u8 = 32;
/// On a world's page and in the picker.
pub const INSTANCES_SHOWN: usize = 20;
