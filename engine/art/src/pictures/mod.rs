//! Small pictures for the interface, drawn without a GPU.

mod block;
mod island;
mod png;

pub use block::block_image;
pub use island::island_image;
