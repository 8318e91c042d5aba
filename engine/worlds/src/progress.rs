//! Changing what is saved: bags, and fitting progress to a new version.

use crate::formula::is_same_name;
use crate::limits::{ITEMS, STACKS};
use crate::{Commons, Item, ItemId, Manifest, Pocket, Stack, Transfer};

impl Stack {
    pub fn of(item: &Item, count: u32) -> Stack {
        Stack { item: Some(item.id), name: item.name.clone(), picture: item.picture.clone(), count }
    }

    /// As this world knows something that has come from another.
    fn brought_into(&self, world: &Manifest) -> Stack {
        let native = world.items.iter().find(|item| is_same_name(&item.name, &self.name));
        native.map_or_else(|| Stack { item: None, ..self.clone() }, |item| Stack::of(item, self.count))
    }
}

fn add(bag: &mut Vec<Stack>, more: Stack) {
    let is_alike = |it: &&mut Stack| it.item == more.item && (it.item.is_some() || is_same_name(&it.name, &more.name));
    match bag.iter_mut().find(is_alike) {
        Some(stack) => stack.count = stack.count.saturating_add(more.count),
        None => bag.push(more),
    }
}

impl Pocket {
    pub fn count(&self, item: ItemId) -> u32 {
        self.bag.iter().find(|stack| stack.item == Some(item)).map_or(0, |stack| stack.count)
    }

    pub fn give(&mut self, stack: Stack) {
        add(&mut self.bag, stack);
    }

    /// Up to `most`.
    pub fn take(&mut self, item: ItemId, most: u32) -> Option<Stack> {
        let stack = self.bag.iter_mut().find(|stack| stack.item == Some(item))?;
        let taken = Stack { count: stack.count.min(most), ..stack.clone() };
        stack.count -= taken.count;
        self.bag.retain(|stack| stack.count > 0);
        Some(taken)
    }

    /// Says whether it is in the bag, now or from before. One that does not fit waits at the keeper, whole.
    pub fn receive(&mut self, transfer: &Transfer, world: &Manifest) -> bool {
        if transfer.id > self.received {
            let mut bag = self.bag.clone();
            transfer.things.iter().for_each(|stack| add(&mut bag, stack.brought_into(world)));
            if bag.iter().filter(|stack| stack.item.is_none()).count() > STACKS - ITEMS {
                return false;
            }
            (self.bag, self.received) = (bag, transfer.id);
        }
        true
    }

    /// Drops whatever this version no longer has.
    pub fn adapt_to(&mut self, world: &Manifest) {
        self.variables.retain(|&(id, _)| world.variable(id).is_some_and(|variable| !variable.is_shared));
        self.read.retain(|&sign| world.piece(sign).is_some());
        for stack in std::mem::take(&mut self.bag) {
            match stack.item.map(|id| world.item(id)) {
                Some(Some(item)) => self.give(Stack::of(item, stack.count)),
                Some(None) => {}
                None => self.give(stack.brought_into(world)),
            }
        }
    }
}

impl Commons {
    /// Drops whatever this version no longer has.
    pub fn adapt_to(&mut self, world: &Manifest) {
        self.variables.retain(|&(id, _)| world.variable(id).is_some_and(|variable| variable.is_shared));
        self.collected.retain(|&piece| world.piece(piece).is_some());
        self.on.retain(|&piece| world.piece(piece).is_some());
    }
}
