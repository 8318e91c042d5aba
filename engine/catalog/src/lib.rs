//! What the world is made of: one named-field row for each block, and the cell that holds one.

mod block;
mod blocks;
mod cell;
mod facing;

pub use block::{Block, BlockId, Pattern, Rest, Rgb, Seat, Shape, Tab, rgb};
pub use cell::Cell;
pub use facing::Facing;
