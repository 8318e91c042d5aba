//! What belongs to a player and goes with them from island to island.

pub mod boards;
mod changes;
pub mod drawing;
mod emote;
pub mod gallery;
pub mod gashapon;
pub mod levels;
pub mod look;
mod outfit;
mod pet;
mod progress;
mod realm;
pub mod screen_time;
pub mod shop;
pub mod stamp_box;

pub use emote::Emote;
pub use gallery::Gallery;
pub use look::Look;
pub use outfit::Outfit;
pub use pet::{Pet, PetKind, PetName};
pub use progress::{BASKET_HOLDS, MOST_DEVICES, MOST_KINDS, PURSE_HOLDS, Progress, Tally};
pub use realm::Realm;
pub use stamp_box::StampBox;
