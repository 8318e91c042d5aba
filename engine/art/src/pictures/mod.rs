//! Small pictures for the interface, drawn without a GPU.

mod block;
mod cells;
mod easel;
mod island;
mod png;

pub use block::block_image;
pub use cells::cells_image;
pub use island::island_image;
