//! What a basket holds.

use crate::BlockId;
use crate::table::table;

pub struct ItemRow {
    /// Its name in profiles, which never changes.
    pub key: &'static str,
    pub name: &'static str,
    /// Without one, its model is drawn.
    pub emoji: Option<&'static str>,
    /// The block that it is gathered from.
    pub from: BlockId,
    pub sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Fruit {
        sprout: BlockId,
    },
    /// `stage_s` is how long each stage takes in wet soil.
    Vegetable {
        stage_s: u32,
        regrows: bool,
    },
    Treasure,
}

impl Item {
    pub fn gathered_from(block: BlockId) -> Option<Item> {
        Item::ALL.iter().copied().find(|item| item.def().from == block)
    }
}

table! {
    Item: ItemRow {
        Apple {
            key: "apple", name: "Apple", emoji: Some("🍎"), from: BlockId::APPLE_LEAVES,
            sort: Sort::Fruit { sprout: BlockId::APPLE_SPROUT },
        }
        Orange {
            key: "orange", name: "Orange", emoji: Some("🍊"), from: BlockId::ORANGE_LEAVES,
            sort: Sort::Fruit { sprout: BlockId::ORANGE_SPROUT },
        }
        Peach {
            key: "peach", name: "Peach", emoji: Some("🍑"), from: BlockId::PEACH_LEAVES,
            sort: Sort::Fruit { sprout: BlockId::PEACH_SPROUT },
        }
        Pear {
            key: "pear", name: "Pear", emoji: Some("🍐"), from: BlockId::PEAR_LEAVES,
            sort: Sort::Fruit { sprout: BlockId::PEAR_SPROUT },
        }
        Cherry {
            key: "cherry", name: "Cherry", emoji: Some("🍒"), from: BlockId::CHERRY_LEAVES,
            sort: Sort::Fruit { sprout: BlockId::CHERRY_SPROUT },
        }
        Carrot {
            key: "carrot", name: "Carrot", emoji: Some("🥕"), from: BlockId::CARROT_PLANT,
            sort: Sort::Vegetable { stage_s: 20, regrows: false },
        }
        Strawberry {
            key: "strawberry", name: "Strawberry", emoji: Some("🍓"), from: BlockId::STRAWBERRY_PLANT,
            sort: Sort::Vegetable { stage_s: 25, regrows: true },
        }
        Tomato {
            key: "tomato", name: "Tomato", emoji: Some("🍅"), from: BlockId::TOMATO_PLANT,
            sort: Sort::Vegetable { stage_s: 30, regrows: true },
        }
        Corn {
            key: "corn", name: "Corn", emoji: Some("🌽"), from: BlockId::CORN_PLANT,
            sort: Sort::Vegetable { stage_s: 35, regrows: true },
        }
        Pumpkin {
            key: "pumpkin", name: "Pumpkin", emoji: None, from: BlockId::PUMPKIN_PLANT,
            sort: Sort::Vegetable { stage_s: 45, regrows: false },
        }
        Watermelon {
            key: "watermelon", name: "Watermelon", emoji: Some("🍉"), from: BlockId::WATERMELON_PLANT,
            sort: Sort::Vegetable { stage_s: 50, regrows: false },
        }
        Shell {
            key: "shell", name: "Shell", emoji: None, from: BlockId::SHELL,
            sort: Sort::Treasure,
        }
        StarPiece {
            key: "star_piece", name: "Star piece", emoji: Some("🌟"), from: BlockId::STAR_PIECE,
            sort: Sort::Treasure,
        }
    }
}
