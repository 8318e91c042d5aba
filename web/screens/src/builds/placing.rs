//! Putting down the player's own stamp, and its ghost.

use std::cell::Cell;
use std::rc::Rc;

use glam::{Vec2, Vec3Swizzles};
use isles_builds::stamp::{OwnStamp, Packed};
use isles_catalog::{BlockId, Facing};
use isles_features::tools::{self, Face, Placing, PutOwnStamp};
use isles_island::edits::{self, MayEdit};
use isles_island::{Refusal, Spot, bodies};
use isles_play::Event;
use isles_ui::signals::*;
use isles_ui::t;

use crate::page::{Page, Poke, Toy};

/// A bigger ghost would fill the picture, so it shows only its lowest layers.
const GHOST_CELLS: usize = 1_000;

type Held = Option<Rc<(Packed, OwnStamp)>>;

pub(super) fn install(page: &'static Page) {
    page.hooks.reason(tools::NO_ROOM, "📏", t("It does not fit there. Try lower down, or further from the edge."));
    let id = create_selector(move || if let Some(Toy::Own(id)) = page.hand.to_put_down() { Some(id) } else { None });
    let held: ReadSignal<Held> = create_memo(move || {
        let packed = page.packed_stamp(id.get()?)?;
        packed.unpack().ok().map(|stamp| Rc::new((packed, stamp)))
    });
    page.hooks.on_poke(move |poke| {
        let (Poke::Use(pixel), Some(held), true) = (poke, held.get_clone(), page.has_building()) else { return };
        match aim(page, pixel) {
            Some(Ok(placing)) => page.send(&PutOwnStamp(held.0.clone(), placing)),
            Some(Err(why)) => page.explain(&why),
            None => {}
        }
    });

    // Thousands of cells are too many to plan at every tick.
    let planned = &*Box::leak(Box::new(Cell::new(None)));
    page.on_event(move |event| {
        if matches!(event, Event::Cells(_) | Event::Moved(_)) {
            planned.set(None);
        }
    });
    create_effect(on(page.ticked, move || {
        let Some(held) = held.get_clone() else { return planned.set(None) };
        let is_for_the_tool = |&pixel: &Vec2| !page.ui.windows.covers_the_game() && page.is_for_the_tool(pixel);
        let placing = page.view.pointer.get().filter(is_for_the_tool).and_then(|pixel| aim(page, pixel)?.ok());
        if planned.replace(Some((id.get(), placing))) != Some((id.get(), placing)) {
            page.view.ghost.replace(placing.and_then(|placing| ghost(page, &held.1, placing)).unwrap_or_default());
        }
    }));
}

fn ghost(page: &Page, stamp: &OwnStamp, placing: Placing) -> Option<tools::Plan> {
    let plan = page.session.with_island(|island, me, _| island.ask(&MayEdit(me)).and(placing.plan(island, stamp)))?;
    Some(plan.ok()?.into_iter().filter(|&(_, cell)| cell.block() != BlockId::AIR).take(GHOST_CELLS).collect())
}

/// `None` where there is only sky.
fn aim(page: &Page, pixel: Vec2) -> Option<Result<Placing, Refusal>> {
    page.session.with_island(|island, _, replica| {
        let (me, hit) = (replica.walker()?, page.view.aim(island.grid(), pixel, true)?);
        let at = Spot::of(hit.cell);
        let towards_me = (me.feet() - at.centre()).xz();
        let placing = Placing { at, face: Face::of(hit.normal), front: Facing::nearest(towards_me.x, towards_me.y) };
        Some(Refusal::TOO_FAR.unless(bodies::distance_to(&me.row(), at.centre()) <= edits::REACH).map(|()| placing))
    })?
}
