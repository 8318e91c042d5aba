//! The block table. A new block is one new row, wherever it belongs in the toy box.

use crate::block::{Block, BlockId, Pattern, Seat, Shape, Tab, rgb};

const CUBE: Block = Block {
    key: "",
    name: "",
    tab: None,
    shape: Shape::Cube,
    turns: false,
    seat: None,
    light: 0,
    natural: false,
    clear: false,
    studded: false,
    fruit: false,
    pattern: Pattern::Plain,
    colour: rgb(0xffffff),
    accent: rgb(0xffffff),
};
const BRICK: Block = Block { tab: Some(Tab::Bricks), studded: true, ..CUBE };
const NATURE: Block = Block { tab: Some(Tab::Nature), ..CUBE };
const GROUND: Block = Block { natural: true, studded: true, ..NATURE };
const FOLIAGE: Block = Block { studded: true, ..NATURE };
const BUILDING: Block = Block { tab: Some(Tab::Building), ..CUBE };
const DOOR: Block = Block { shape: Shape::Door, turns: true, pattern: Pattern::Door, ..BUILDING };
const PLANT: Block = Block { tab: Some(Tab::Plants), shape: Shape::Plant, ..CUBE };
const FURNITURE: Block = Block { tab: Some(Tab::Home), shape: Shape::Furniture, turns: true, ..CUBE };

pub(crate) static UNKNOWN: Block =
    Block { key: "unknown", name: "Mystery block", pattern: Pattern::Star, colour: rgb(0xd9b8f0), ..CUBE };

/// Makes the table, and a `BlockId` constant for each row.
macro_rules! blocks {
    ($($id:ident { $($fields:tt)* })*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Row { $($id),* }

        impl BlockId {
            $(pub const $id: BlockId = BlockId(Row::$id as u16);)*
        }

        pub(crate) static BLOCKS: &[Block] = &[$(Block { $($fields)* }),*];
    };
}

blocks! {
    AIR { key: "air", name: "Air", shape: Shape::Empty, ..CUBE }
    MAGIC_FLOOR {
        key: "magic_floor", name: "Magic floor",
        pattern: Pattern::Star, colour: rgb(0x7f6bd6), accent: rgb(0xc9bdff), ..CUBE
    }
    BRICK_RED { key: "brick_red", name: "Red brick", colour: rgb(0xe8453c), ..BRICK }
    BRICK_ORANGE { key: "brick_orange", name: "Orange brick", colour: rgb(0xf59331), ..BRICK }
    BRICK_YELLOW { key: "brick_yellow", name: "Yellow brick", colour: rgb(0xfcd535), ..BRICK }
    BRICK_LIME { key: "brick_lime", name: "Lime brick", colour: rgb(0x9bd44a), ..BRICK }
    BRICK_GREEN { key: "brick_green", name: "Green brick", colour: rgb(0x35a852), ..BRICK }
    BRICK_TEAL { key: "brick_teal", name: "Teal brick", colour: rgb(0x2fc1b3), ..BRICK }
    BRICK_SKY { key: "brick_sky", name: "Sky brick", colour: rgb(0x62c4f5), ..BRICK }
    BRICK_BLUE { key: "brick_blue", name: "Blue brick", colour: rgb(0x3a73d8), ..BRICK }
    BRICK_PURPLE { key: "brick_purple", name: "Purple brick", colour: rgb(0x8c5bd6), ..BRICK }
    BRICK_LAVENDER { key: "brick_lavender", name: "Lavender brick", colour: rgb(0xc3a9f2), ..BRICK }
    BRICK_PINK { key: "brick_pink", name: "Pink brick", colour: rgb(0xf47fb8), ..BRICK }
    BRICK_WHITE { key: "brick_white", name: "White brick", colour: rgb(0xf7f5ef), ..BRICK }
    BRICK_GRAY { key: "brick_gray", name: "Gray brick", colour: rgb(0xa3a7ad), ..BRICK }
    BRICK_CHARCOAL { key: "brick_charcoal", name: "Charcoal brick", colour: rgb(0x4a4e57), ..BRICK }
    BRICK_BROWN { key: "brick_brown", name: "Brown brick", colour: rgb(0x8b5a3c), ..BRICK }
    BRICK_TAN { key: "brick_tan", name: "Tan brick", colour: rgb(0xe2c393), ..BRICK }
    GRASS {
        key: "grass", name: "Grass",
        pattern: Pattern::Turf, colour: rgb(0x74cf45), accent: rgb(0xd39a62), ..GROUND
    }
    DIRT {
        key: "dirt", name: "Dirt",
        pattern: Pattern::Speckles, colour: rgb(0xd39a62), accent: rgb(0xbc814e), ..GROUND
    }
    SAND {
        key: "sand", name: "Sand",
        pattern: Pattern::Speckles, colour: rgb(0xfbe3a1), accent: rgb(0xf0cf84), ..GROUND
    }
    STONE {
        key: "stone", name: "Stone",
        pattern: Pattern::Speckles, colour: rgb(0xb3b8c6), accent: rgb(0x9da3b5), ..GROUND
    }
    SNOW {
        key: "snow", name: "Snow",
        pattern: Pattern::Speckles, colour: rgb(0xf8fbff), accent: rgb(0xe0edfb), ..GROUND
    }
    TRUNK {
        key: "trunk", name: "Tree trunk",
        pattern: Pattern::Bark, colour: rgb(0xb57746), accent: rgb(0xefc88d), ..NATURE
    }
    LEAVES {
        key: "leaves", name: "Leaves",
        pattern: Pattern::Leaves, colour: rgb(0x4cc24c), accent: rgb(0x7bdc5c), ..FOLIAGE
    }
    PINE_LEAVES {
        key: "pine_leaves", name: "Pine leaves",
        pattern: Pattern::Needles, colour: rgb(0x25a86e), accent: rgb(0x3fc484), ..FOLIAGE
    }
    BLOSSOM {
        key: "blossom", name: "Blossom",
        pattern: Pattern::Leaves, colour: rgb(0xffadd0), accent: rgb(0xffd9e9), ..FOLIAGE
    }
    APPLE_LEAVES {
        key: "apple_leaves", name: "Apple leaves", tab: None, fruit: true,
        pattern: Pattern::Leaves, colour: rgb(0x4cc24c), accent: rgb(0xf0382f), ..FOLIAGE
    }
    WATER {
        key: "water", name: "Water", shape: Shape::Liquid,
        pattern: Pattern::Glints, colour: rgb(0x3cbdf0), accent: rgb(0xb8efff), ..NATURE
    }
    ICE {
        key: "ice", name: "Ice",
        pattern: Pattern::Glints, colour: rgb(0xaee4fa), accent: rgb(0xeefbff), ..NATURE
    }
    CLOUD {
        key: "cloud", name: "Cloud",
        pattern: Pattern::Leaves, colour: rgb(0xf0f5ff), accent: rgb(0xffffff), ..NATURE
    }
    PLANKS {
        key: "planks", name: "Planks", studded: true,
        pattern: Pattern::Planks, colour: rgb(0xe6b273), accent: rgb(0xc48c50), ..BUILDING
    }
    PEBBLES {
        key: "pebbles", name: "Pebbles",
        pattern: Pattern::Pebbles, colour: rgb(0xbfc3cf), accent: rgb(0x9297a8), ..BUILDING
    }
    BRICK_WALL {
        key: "brick_wall", name: "Brick wall",
        pattern: Pattern::Masonry, colour: rgb(0xde6a50), accent: rgb(0xf8e6d2), ..BUILDING
    }
    GLASS {
        key: "glass", name: "Glass", clear: true,
        pattern: Pattern::Pane, colour: rgb(0xb5e8fb), accent: rgb(0xffffff), ..BUILDING
    }
    OAK_DOOR { key: "oak_door", name: "Oak door", colour: rgb(0xdc9f58), ..DOOR }
    WALNUT_DOOR { key: "walnut_door", name: "Walnut door", colour: rgb(0x8a5636), ..DOOR }
    BLUE_DOOR { key: "blue_door", name: "Blue door", colour: rgb(0x4a8fe8), ..DOOR }
    LAMP {
        key: "lamp", name: "Lamp", light: 15,
        pattern: Pattern::Lantern, colour: rgb(0xffe07a), accent: rgb(0xf29a38), ..BUILDING
    }
    STAR_BLOCK {
        key: "star_block", name: "Star block", light: 13,
        pattern: Pattern::Star, colour: rgb(0xffb92e), accent: rgb(0xfffbd6), ..BUILDING
    }
    HAY {
        key: "hay", name: "Hay",
        pattern: Pattern::Straw, colour: rgb(0xf4cd55), accent: rgb(0xd9623f), ..BUILDING
    }
    TULIP {
        key: "tulip", name: "Tulip",
        pattern: Pattern::Tulip, colour: rgb(0xf2453f), accent: rgb(0xff8a78), ..PLANT
    }
    DAISY {
        key: "daisy", name: "Daisy",
        pattern: Pattern::Daisy, colour: rgb(0xffffff), accent: rgb(0xffc928), ..PLANT
    }
    BLUEBELL {
        key: "bluebell", name: "Bluebell",
        pattern: Pattern::Bells, colour: rgb(0x5f83f2), accent: rgb(0xb4c6ff), ..PLANT
    }
    PINK_FLOWER {
        key: "pink_flower", name: "Pink flower",
        pattern: Pattern::Posy, colour: rgb(0xff85c0), accent: rgb(0xfff0a0), ..PLANT
    }
    SUNFLOWER {
        key: "sunflower", name: "Sunflower",
        pattern: Pattern::Sunflower, colour: rgb(0xffd22b), accent: rgb(0xa8642f), ..PLANT
    }
    TALL_GRASS {
        key: "tall_grass", name: "Tall grass",
        pattern: Pattern::Blades, colour: rgb(0x4fbb43), accent: rgb(0x92e05a), ..PLANT
    }
    MUSHROOM {
        key: "mushroom", name: "Mushroom",
        pattern: Pattern::Mushroom, colour: rgb(0xef4a43), accent: rgb(0xfff5e3), ..PLANT
    }
    SHELL {
        key: "shell", name: "Shell", tab: None,
        pattern: Pattern::Shell, colour: rgb(0xffb3b0), accent: rgb(0xfff0e6), ..PLANT
    }
    CHAIR {
        key: "chair", name: "Chair", seat: Some(Seat { height: 0.42 }),
        pattern: Pattern::Chair, colour: rgb(0xe6b273), accent: rgb(0xf2607a), ..FURNITURE
    }
}
