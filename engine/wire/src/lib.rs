//! What every other crate agrees on: ids, time, limits, the binary codec and the tidying of typed text.

pub mod codec;
mod headway;
mod ids;
pub mod limits;
pub mod manners;
pub mod net;
mod sorting;
pub mod text;
mod time;

pub use headway::Headway;
pub use ids::{
    BadId, Code, InstanceId, IslandId, Lane, LinkId, PageId, Passcode, PlayerId, SealKey, ShareKey, WorldId,
};
pub use sorting::sort_by_key;
pub use time::Millis;
