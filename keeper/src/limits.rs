//! Every limit that the keeper sets, each above what a school brings. `docs/keeper.md` lists them.

use std::time::Duration;

use isles_signaling::grants::Rate;

const MIB: u64 = 1024 * 1024;

/// TCP connections at once, pages and downloads together.
pub const CONNECTIONS: usize = 4096;
/// The head of an HTTP request.
pub const REQUEST_HEAD_BYTES: usize = 16 * 1024;
/// For a request's head, for the handshake, and for the first message on a stream.
pub const GREETING_TIME: Duration = Duration::from_secs(10);
/// The life of a connection that is never upgraded.
pub const DOWNLOAD_TIME: Duration = Duration::from_secs(300);
/// A page pings far more often than this.
pub const PAGE_SILENCE: Duration = Duration::from_secs(60);
/// Messages from one page; beyond it they are read more slowly.
pub const MESSAGES: Rate = Rate { burst: 60, per_minute: 300 };

pub const WRONG_CODES_BY_PLAYER: Rate = Rate { burst: 10, per_minute: 10 };
/// Anyone can make up new players, so wrong codes are counted by address too.
pub const WRONG_CODES_BY_ADDRESS: Rate = Rate { burst: 200, per_minute: 30 };
pub const NEW_CODES_BY_ADDRESS: Rate = Rate { burst: 1000, per_minute: 30 };
/// Codes ever given out: a quarter of all, so that a free one is soon drawn.
pub const CODES: u32 = 250_000;

/// Relays to one host, which is more than the fullest island needs.
pub const RELAYS_TO_HOST: usize = 48;
/// Relays from one page: its visit, and a few still closing.
pub const RELAYS_FROM_GUEST: usize = 8;
/// Bytes along one relay, each way; beyond it they are slowed, never dropped.
pub const RELAY_BYTES: Rate = Rate { burst: 4 * MIB, per_minute: 60 * MIB };
/// Bytes along all relays together.
pub const ALL_RELAY_BYTES: Rate = Rate { burst: 32 * MIB, per_minute: 480 * MIB };

pub const STUN_ANSWERS_BY_ADDRESS: Rate = Rate { burst: 1000, per_minute: 6000 };
