//! What the world is made of: one named-field row for each block, item, count and sticker, and the cell.

mod block;
mod blocks;
mod cell;
mod counts;
mod facing;
mod items;
mod stickers;
mod table;

pub use block::{Block, BlockId, Pattern, Rest, Rgb, Seat, Shape, Tab, rgb};
pub use cell::Cell;
pub use counts::Count;
pub use facing::Facing;
pub use items::{Item, Sort};
pub use stickers::Sticker;
