//! Doors swing at a tap, or by the button beside them.

use glam::IVec3;
use isles_catalog::{Cell, Shape};
use isles_features::doors;
use isles_island::Change;
use isles_island::edits::MayEdit;
use isles_play::Event;
use isles_ui::{Face, Icon, t};

use crate::page::{Page, ToolKind, Toy};

const OPEN: Icon = Icon(r#"<path d="M6 3.5h13v17"/><path class="solid" d="M5.5 3.5l7 2.5v16.5l-7-2z"/>"#);
const SHUT: Icon = Icon(r#"<path d="M6 21V3h12v18zM14.3 12.5h.1"/>"#);

pub fn install(page: &'static Page) {
    page.hooks.action(doors::OPEN, Face { icon: OPEN, name: t("Open the door") });
    page.hooks.action(doors::SHUT, Face { icon: SHUT, name: t("Shut the door") });
    page.hooks.tappable(move |island, me, hit| {
        // A builder must still be able to pick a door up, and to build on top of it.
        let is_building = match page.hand.tool.get() {
            ToolKind::PickUp => true,
            ToolKind::Build => hit.normal == IVec3::Y,
            ToolKind::Paint | ToolKind::Hills | ToolKind::Copy => false,
        };
        doors::action(island.grid().get(hit.cell)).is_some() && !(is_building && island.ask(&MayEdit(me)).is_ok())
    });
    page.on_event(move |event| {
        if let Event::Cells(changes) = event
            && changes.iter().any(|change| is_a_low_door_from_my_hand(page, change))
        {
            page.ui.toasts.say("🚪", t("Tap the top of the door to make it tall enough."));
        }
    });
}

fn is_a_low_door_from_my_hand(page: &Page, change: &Change) -> bool {
    let Toy::Block(wood) = page.hand.toy() else { return false };
    let is_placed = wood.def().shape == Shape::Door && change.after.block() == wood && change.before.block() != wood;
    let stands_alone = || {
        let beside = |step: IVec3| page.watch(|island, _| island.grid().get(change.at.cell() + step));
        beside(IVec3::Y) == Some(Cell::AIR) && beside(IVec3::NEG_Y).is_some_and(|below| below.block() != wood)
    };
    is_placed && stands_alone()
}
