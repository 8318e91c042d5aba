//! A drawing for each side of each block, from its pattern and its two colours.

mod cubes;
mod home;
mod image;
mod plants;
mod ripples;
mod sweets;

use isles_catalog::{Block, BlockId, Pattern, Rgb, Shape};

use crate::colour::WHITE;
pub(crate) use cubes::top;
pub use image::Image;

pub const TEXTURE_SIDE: usize = 128;

/// Every block's drawings, as the layers of one texture array.
pub struct Textures {
    pub layers: Vec<Image>,
    /// By block id, and then one for all unknown blocks.
    blocks: Vec<BlockTextures>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockTextures {
    pub top: u8,
    pub side: u8,
    pub bottom: u8,
    /// Multiplies the layers, so that all plain blocks can share a white one.
    pub tint: Rgb,
}

impl Textures {
    /// The layer that water is drawn from.
    pub const RIPPLES: u8 = 1;

    pub fn paint() -> Textures {
        let mut layers = vec![Image::filled(TEXTURE_SIDE, TEXTURE_SIDE, WHITE, 255), ripples::ripples()];
        let mut add = |image| {
            layers.push(image);
            u8::try_from(layers.len() - 1).expect("WebGL2 promises 256 layers, and the blocks need fewer")
        };
        let blocks = BlockId::all().chain([BlockId(BlockId::LIMIT - 1)]).map(BlockId::def).map(|block| {
            if matches!(block.pattern, Pattern::Plain | Pattern::Model)
                || !matches!(block.shape, Shape::Cube | Shape::Plant)
            {
                return BlockTextures { top: 0, side: 0, bottom: 0, tint: block.colour };
            }
            let side = add(side(block));
            let top = top(block).map_or(side, &mut add);
            let bottom = cubes::bottom(block).map_or(top, &mut add);
            BlockTextures { top, side, bottom, tint: WHITE }
        });
        Textures { blocks: blocks.collect(), layers }
    }

    pub fn of(&self, block: BlockId) -> BlockTextures {
        self.blocks[usize::from(block.0).min(self.blocks.len() - 1)]
    }
}

/// A cube's side, or a plant's sprite.
pub(crate) fn side(block: &Block) -> Image {
    let background = if block.shape == Shape::Plant { plants::blank(block) } else { cubes::blank(block.colour) };
    let mut image = background;
    let draw: fn(&mut Image, &Block) = match block.pattern {
        Pattern::Turf => cubes::turf,
        Pattern::Speckles => cubes::speckles,
        Pattern::Gems => cubes::gems,
        Pattern::Bark => cubes::bark,
        Pattern::Leaves => cubes::leaves,
        Pattern::Needles => cubes::needles,
        Pattern::Glints => cubes::glints,
        Pattern::Planks => cubes::planks,
        Pattern::Pebbles => cubes::pebbles,
        Pattern::Masonry => cubes::masonry,
        Pattern::Pane => cubes::pane,
        Pattern::Lantern => cubes::lantern,
        Pattern::Star => cubes::star,
        Pattern::Straw => cubes::straw,
        Pattern::Tulip => plants::tulip,
        Pattern::Daisy => plants::daisy,
        Pattern::Bells => plants::bells,
        Pattern::Posy => plants::posy,
        Pattern::Sunflower => plants::sunflower,
        Pattern::Blades => plants::blades,
        Pattern::Mushroom => plants::mushroom,
        Pattern::Shell => plants::shell,
        Pattern::SnowyNeedles => cubes::snowy_needles,
        Pattern::Lava => cubes::lava,
        Pattern::Asphalt => cubes::asphalt,
        Pattern::Trampoline => cubes::trampoline,
        Pattern::Furrows => cubes::speckles,
        Pattern::Cloth => home::cloth,
        Pattern::Frosting => sweets::frosting,
        Pattern::Cookie => sweets::cookie,
        Pattern::CandyCane => sweets::candy_cane,
        Pattern::Chocolate => sweets::chocolate,
        Pattern::Gummy => sweets::gummy,
        Pattern::Parquet => home::parquet,
        Pattern::Checks => home::checks,
        Pattern::WallStripes => home::stripes,
        Pattern::WallDots => home::dots,
        Pattern::WallFlowers => home::flowers,
        Pattern::WallStars => home::stars,
        Pattern::Plain | Pattern::Model => return image,
    };
    draw(&mut image, block);
    image
}
