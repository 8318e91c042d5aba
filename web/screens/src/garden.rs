//! Planting, watering, and picking what is ripe or lying about.

use glam::{IVec3, Vec2};
use isles_catalog::{BlockId, Cell, Item, Sort};
use isles_features::farming::{self, Sow, Water};
use isles_features::orchard::{self, PlantFruit};
use isles_features::treasures;
use isles_island::{Spot, edits};
use isles_ui::signals::*;
use isles_ui::{Face, Icon, t};

use crate::page::{Page, Poke, ToolKind, Toy};

const FRUIT: Icon = Icon(
    r#"<path class="solid" d="M12 8.5c5-3 9 .5 8 6s-5 8-8 6.5c-3 1.5-7-1-8-6.5s3-9 8-6z"/><path d="M12 8c0-3 1.5-5 4-5.5"/>"#,
);
const CARROT: Icon =
    Icon(r#"<path class="solid" d="M3 21L10.5 8.5a3.6 3.6 0 0 1 5 5z"/><path d="M15.5 8.5L21 3M15 8V2.5M16 9h5.5"/>"#);
const STAR: Icon =
    Icon(r#"<path class="solid" d="M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z"/>"#);

pub fn install(page: &'static Page) {
    page.hooks.action(orchard::PICK, Face { icon: FRUIT, name: t("Pick the fruit") });
    page.hooks.action(farming::HARVEST, Face { icon: CARROT, name: t("Pick the vegetable") });
    page.hooks.action(treasures::GATHER, Face { icon: STAR, name: t("Put it in the basket") });
    page.hooks.reason(orchard::NO_PLACE_FOR_A_TREE, "🌳", t("Tap some bare ground to plant it."));
    page.hooks.reason(orchard::ALL_PICKED, "🌳", t("More fruit will grow here soon."));
    page.hooks.reason(farming::NEEDS_SOIL, "🌱", t("Vegetables need bare grass, dirt or farmland."));
    page.hooks.reason(farming::NOT_RIPE, "🌱", t("It is still growing. Water makes it quicker!"));
    page.hooks.reason(farming::NOTHING_TO_WATER, "💧", t("Tap a growing vegetable or its farmland to water it."));
    page.hooks.tappable(move |island, _, hit| {
        let cell = island.grid().get(hit.cell);
        match Item::gathered_from(cell.block()).map(|item| item.def().sort) {
            Some(Sort::Fruit { .. }) => cell.has_fruit() || page.hand.tool.get() == ToolKind::Build,
            Some(Sort::Vegetable { .. }) if cell.state() < farming::RIPE => {
                page.hand.tool.get() != ToolKind::PickUp
                    && page.hand.for_the_garden() != Some(Toy::Block(BlockId::WATERING_CAN))
            }
            sort => sort.is_some(),
        }
    });
    page.hooks.on_poke(move |poke| {
        if let (Poke::Use(pixel) | Poke::UseAgain(pixel), Some(toy)) = (poke, held(page)) {
            tend(page, toy, pixel);
        }
    });
    create_effect(move || {
        page.ticked.track();
        untrack(|| held(page).into_iter().for_each(|toy| show_ghost(page, toy)));
    });
}

/// On Adventure Isle, food is only for feeding animals.
fn held(page: &Page) -> Option<Toy> {
    page.hand.for_the_garden().filter(|_| page.has_building())
}

fn tend(page: &'static Page, toy: Toy, pixel: Vec2) {
    let Some(at) = page.place_at(pixel, false) else { return };
    match toy {
        Toy::Seed(item) => match (item.def().sort, page.has_in_basket(item)) {
            (Sort::Fruit { .. }, true) => page.send(&PlantFruit { fruit: item, at }),
            (Sort::Fruit { .. }, false) => {
                page.ui.toasts.say("🧺", t("You have none left. Tap fruit on a tree to pick it."))
            }
            (_, true) => page.send(&Sow { vegetable: item, at }),
            (_, false) => page.ui.toasts.say("🧺", t("You have none left. Buy more in the shop, in your basket.")),
        },
        _ => page.send(&Water(Spot::of(at.cell() - IVec3::Y))),
    }
}

fn show_ghost(page: &Page, toy: Toy) {
    let pixel = page.view.pointer.get().filter(|_| !page.ui.windows.covers_the_game());
    let ghost = pixel.filter(|&pixel| page.is_for_the_tool(pixel)).and_then(|pixel| {
        let at = page.place_at(pixel, false)?.cell();
        let Toy::Seed(item) = toy else { return Some((at, Cell::of(BlockId::WATERING_CAN))) };
        let plant = if let Sort::Fruit { sprout } = item.def().sort { sprout } else { item.def().from };
        page.session.with_island(|island, _, _| edits::is_free_to_plant(island, at))?.then_some((at, Cell::of(plant)))
    });
    page.view.ghost.replace(ghost.into_iter().collect());
}
