//! What the world is made of: one named-field row for each block, creature, monster, vehicle, item, piece of gear, capsule
//! toy, count and sticker, and the cell.

mod block;
mod blocks;
mod cell;
mod counts;
mod creature;
mod creatures;
mod facing;
mod gear;
mod items;
mod monsters;
mod stickers;
mod table;
mod toys;
mod vehicle;
mod vehicles;

pub use block::{Block, BlockId, Pattern, Rest, Rgb, Seat, Shape, Tab, rgb};
pub use cell::Cell;
pub use counts::Count;
pub use creature::{Act, CreatureRow, Habit, Haunt, Mount, Starts, Way};
pub use creatures::Creature;
pub use facing::Facing;
pub use gear::{Gear, GearRow, Line, Weapon};
pub use items::{Item, Sort};
pub use monsters::{Antic, Gait, Monster, MonsterRow};
pub use stickers::Sticker;
pub use toys::{CapsuleToy, Rarity};
pub use vehicle::{Going, SeatPlace, VehicleRow};
pub use vehicles::Vehicle;
