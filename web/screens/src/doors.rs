//! Doors swing at a tap, or by the button beside them.

use isles_catalog::Shape;
use isles_features::doors;
use isles_island::Spot;
use isles_island::beside::Use;
use isles_island::edits::MayEdit;
use isles_ui::{Face, Icon, t};

use crate::page::{Claim, Page, Poke, ToolKind};

const OPEN: Icon = Icon(r#"<path d="M6 3.5h13v17"/><path class="solid" d="M5.5 3.5l7 2.5v16.5l-7-2z"/>"#);
const SHUT: Icon = Icon(r#"<path d="M6 21V3h12v18zM14.3 12.5h.1"/>"#);

pub fn install(page: &'static Page) {
    page.hooks.action(doors::OPEN, Face { icon: OPEN, name: t("Open the door") });
    page.hooks.action(doors::SHUT, Face { icon: SHUT, name: t("Shut the door") });
    page.hooks.on_poke(Claim::Thing, move |poke| {
        let (Poke::Use(pixel) | Poke::UseAgain(pixel)) = poke else { return false };
        let door = page.watch(|island, me| {
            let hit = page.view.aim(island.grid(), pixel, false)?;
            doors::action(island.grid().get(hit.cell))?;
            // A builder must still be able to pick a door up, and to stack another on it.
            let tool = page.hand.tool.get();
            let stacks = tool == ToolKind::Build && page.hand.block().def().shape == Shape::Door && hit.normal.y > 0;
            let is_building = (tool == ToolKind::PickUp || stacks) && island.ask(&MayEdit(me)).is_ok();
            (!is_building).then(|| Spot::of(hit.cell))
        });
        let Some(door) = door.flatten() else { return false };
        if matches!(poke, Poke::Use(_)) {
            page.send(&Use(door));
        }
        true
    });
}
