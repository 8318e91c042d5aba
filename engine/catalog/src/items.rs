//! What a basket holds.

use crate::BlockId;
use crate::table::table;

pub struct ItemRow {
    /// Its name in profiles, which never changes.
    pub key: &'static str,
    pub name: &'static str,
    /// Without one, its model is drawn.
    pub emoji: Option<&'static str>,
    /// The block that it is gathered from, or looks like.
    pub from: BlockId,
    /// What the shop pays for one, in coins.
    pub price: u32,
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
    /// It is dug out of `rock`, and can be put down and picked up again.
    Jewel {
        rock: BlockId,
    },
    /// Of any kind, from under a lawn mower.
    Flowers,
}

impl Item {
    pub fn gathered_from(block: BlockId) -> Option<Item> {
        Item::ALL.iter().copied().find(|item| item.def().from == block && item.is_gathered())
    }

    /// A fruit or a vegetable, which can be planted or fed to an animal.
    pub fn is_food(self) -> bool {
        matches!(self.def().sort, Sort::Fruit { .. } | Sort::Vegetable { .. })
    }

    /// By a tap on the block that bears it, whatever the tool.
    fn is_gathered(self) -> bool {
        !matches!(self.def().sort, Sort::Jewel { .. } | Sort::Flowers)
    }

    /// The jewel that a gem rock holds, or that a block is.
    pub fn jewel_in(block: BlockId) -> Option<Item> {
        Item::jewels().find(|item| item.def().from == block || item.def().sort == Sort::Jewel { rock: block })
    }

    pub fn jewels() -> impl Iterator<Item = Item> + Clone {
        Item::ALL.iter().copied().filter(|item| matches!(item.def().sort, Sort::Jewel { .. }))
    }
}

table! {
    Item: ItemRow {
        Apple {
            key: "apple", name: "Apple", emoji: Some("🍎"), from: BlockId::APPLE_LEAVES, price: 1,
            sort: Sort::Fruit { sprout: BlockId::APPLE_SPROUT },
        }
        Orange {
            key: "orange", name: "Orange", emoji: Some("🍊"), from: BlockId::ORANGE_LEAVES, price: 1,
            sort: Sort::Fruit { sprout: BlockId::ORANGE_SPROUT },
        }
        Peach {
            key: "peach", name: "Peach", emoji: Some("🍑"), from: BlockId::PEACH_LEAVES, price: 1,
            sort: Sort::Fruit { sprout: BlockId::PEACH_SPROUT },
        }
        Pear {
            key: "pear", name: "Pear", emoji: Some("🍐"), from: BlockId::PEAR_LEAVES, price: 1,
            sort: Sort::Fruit { sprout: BlockId::PEAR_SPROUT },
        }
        Cherry {
            key: "cherry", name: "Cherry", emoji: Some("🍒"), from: BlockId::CHERRY_LEAVES, price: 1,
            sort: Sort::Fruit { sprout: BlockId::CHERRY_SPROUT },
        }
        Carrot {
            key: "carrot", name: "Carrot", emoji: Some("🥕"), from: BlockId::CARROT_PLANT, price: 1,
            sort: Sort::Vegetable { stage_s: 20, regrows: false },
        }
        Strawberry {
            key: "strawberry", name: "Strawberry", emoji: Some("🍓"), from: BlockId::STRAWBERRY_PLANT, price: 1,
            sort: Sort::Vegetable { stage_s: 25, regrows: true },
        }
        Tomato {
            key: "tomato", name: "Tomato", emoji: Some("🍅"), from: BlockId::TOMATO_PLANT, price: 1,
            sort: Sort::Vegetable { stage_s: 30, regrows: true },
        }
        Corn {
            key: "corn", name: "Corn", emoji: Some("🌽"), from: BlockId::CORN_PLANT, price: 2,
            sort: Sort::Vegetable { stage_s: 35, regrows: true },
        }
        Pumpkin {
            key: "pumpkin", name: "Pumpkin", emoji: None, from: BlockId::PUMPKIN_PLANT, price: 3,
            sort: Sort::Vegetable { stage_s: 45, regrows: false },
        }
        Watermelon {
            key: "watermelon", name: "Watermelon", emoji: Some("🍉"), from: BlockId::WATERMELON_PLANT, price: 3,
            sort: Sort::Vegetable { stage_s: 50, regrows: false },
        }
        Shell {
            key: "shell", name: "Shell", emoji: None, from: BlockId::SHELL, price: 2,
            sort: Sort::Treasure,
        }
        StarPiece {
            key: "star_piece", name: "Star piece", emoji: Some("🌟"), from: BlockId::STAR_PIECE, price: 5,
            sort: Sort::Treasure,
        }
        Ruby {
            key: "ruby", name: "Ruby", emoji: None, from: BlockId::RUBY, price: 10,
            sort: Sort::Jewel { rock: BlockId::RUBY_ROCK },
        }
        Sapphire {
            key: "sapphire", name: "Sapphire", emoji: None, from: BlockId::SAPPHIRE, price: 10,
            sort: Sort::Jewel { rock: BlockId::SAPPHIRE_ROCK },
        }
        Emerald {
            key: "emerald", name: "Emerald", emoji: None, from: BlockId::EMERALD, price: 12,
            sort: Sort::Jewel { rock: BlockId::EMERALD_ROCK },
        }
        Amethyst {
            key: "amethyst", name: "Amethyst", emoji: None, from: BlockId::AMETHYST, price: 15,
            sort: Sort::Jewel { rock: BlockId::AMETHYST_ROCK },
        }
        Diamond {
            key: "diamond", name: "Diamond", emoji: None, from: BlockId::DIAMOND, price: 50,
            sort: Sort::Jewel { rock: BlockId::DIAMOND_ROCK },
        }
        Flowers {
            key: "flowers", name: "Flowers", emoji: Some("💐"), from: BlockId::PINK_FLOWER, price: 1,
            sort: Sort::Flowers,
        }
    }
}
