//! Limits that both ends of a link hold each other to.

/// The largest frame that every browser and webrtc-rs will carry.
pub const FRAME_BYTES: usize = 16 * 1024;
/// The largest reliable message, which a link cuts into frames.
pub const MESSAGE_BYTES: usize = 4 * 1024 * 1024;
/// The largest unreliable message: it must fit one frame, with the link's header.
pub const SNAPSHOT_BYTES: usize = FRAME_BYTES - 64;
/// How far a guest may fall behind, beyond its largest waiting message, before it must join afresh.
pub const BACKLOG_BYTES: usize = 1024 * 1024;
/// The length of a player's or an island's name.
pub const NAME_CHARS: usize = 32;
/// The length of an AI's name, which leaves room for its mark.
pub const AI_NAME_CHARS: usize = 20;
/// The length of a line of talk.
pub const TALK_CHARS: usize = 120;
/// A player's own stamp, packed. It leaves room for a name in one command.
pub const STAMP_BYTES: usize = 15_000;
