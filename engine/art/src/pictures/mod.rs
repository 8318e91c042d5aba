//! Small pictures for the interface, drawn without a GPU.

mod block;
mod cells;
mod easel;
mod figure;
mod island;
mod png;

pub use block::{block_image, crop_image, model_image};
pub use cells::cells_image;
pub use easel::Moulds;
pub use figure::{Framing, Portrait};
pub use island::island_image;
pub(crate) use island::liquid_colour;
