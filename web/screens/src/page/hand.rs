//! What the player holds: a tool, and one of the hotbar's blocks.

use isles_catalog::BlockId;
use sycamore::prelude::*;

use super::Page;

pub(crate) const HOTBAR_SLOTS: usize = 10;

const FIRST_HOTBAR: [BlockId; HOTBAR_SLOTS] = [
    BlockId::BRICK_RED,
    BlockId::BRICK_YELLOW,
    BlockId::BRICK_BLUE,
    BlockId::BRICK_PINK,
    BlockId::BRICK_WHITE,
    BlockId::PLANKS,
    BlockId::GLASS,
    BlockId::LAMP,
    BlockId::OAK_DOOR,
    BlockId::CHAIR,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolKind {
    Build,
    PickUp,
    Paint,
    Hills,
}

pub(crate) struct Hand {
    pub tool: Signal<ToolKind>,
    pub hotbar: Signal<[BlockId; HOTBAR_SLOTS]>,
    pub slot: Signal<usize>,
}

impl Hand {
    /// `stored` is the profile's hotbar.
    pub fn new(stored: &[String]) -> Hand {
        let hotbar = std::array::from_fn(|slot| {
            let known = stored.get(slot).and_then(|key| BlockId::by_key(key));
            known.filter(|block| block.def().tab.is_some()).unwrap_or(FIRST_HOTBAR[slot])
        });
        Hand { tool: create_signal(ToolKind::Build), hotbar: create_signal(hotbar), slot: create_signal(0) }
    }

    pub fn block(&self) -> BlockId {
        self.hotbar.get()[self.slot.get()]
    }

    /// Whoever picks a block means to use it, so a tool that takes none gives way to Build.
    pub fn choose(&self, slot: usize) {
        self.slot.set(slot);
        if self.tool.get() != ToolKind::Paint {
            self.tool.set(ToolKind::Build);
        }
    }
}

impl Page {
    /// Goes to the slot that has `block`, or else puts it in the slot in hand.
    pub(crate) fn take_block(&self, block: BlockId) {
        let mut hotbar = self.hand.hotbar.get();
        let slot = hotbar.iter().position(|&held| held == block).unwrap_or(self.hand.slot.get());
        if hotbar[slot] != block {
            hotbar[slot] = block;
            self.hand.hotbar.set(hotbar);
            self.change_profile(|profile| profile.hotbar = hotbar.map(|block| block.def().key.to_owned()).into());
        }
        self.hand.choose(slot);
    }
}
