//! Jewels, the mining bomb and the digger's drill.

use std::cell::Cell;

use isles_art::sound::Sound;
use isles_catalog::{self as catalog, BlockId, Item, Sort};
use isles_features::bombs::Boom;
use isles_features::digger;
use isles_features::jewels::{self, PutJewel};
use isles_island::Change;
use isles_play::Event;
use isles_render::Burst;
use isles_ui::signals::*;
use isles_ui::{Face, Icon, t};
use isles_voxels::body::Intent;

use crate::page::{Page, Poke, ToolKind, Toy};

const GEM: Icon = Icon(
    r##"<path class="solid" d="M7 4.5h10l4.5 5.5L12 21 2.5 10z"/>
    <path stroke="#3d2e4f" stroke-width="1.1" d="M3 10h18M9.5 4.5L8 10l4 10 4-10-1.5-5.5"/>"##,
);

pub fn install(page: &'static Page) {
    page.hooks.action(jewels::TAKE, Face { icon: GEM, name: t("Pick up the jewel") });
    page.hooks.reason(jewels::NOT_YOURS, "💎", t("That jewel is somebody else's treasure."));
    page.hooks.reason(jewels::NO_PLACE, "💎", t("A jewel needs something to stand on."));
    // Pick up and Hills dig one out too, with all that is round it.
    page.hooks.tappable(move |island, _, hit| {
        island.grid().get(hit.cell).def().precious && matches!(page.hand.tool.get(), ToolKind::Build | ToolKind::Paint)
    });
    page.hooks.on_poke(move |poke| {
        let (Poke::Use(pixel), Some(jewel)) = (poke, held(page)) else { return };
        match page.place_at(pixel, false) {
            Some(at) if page.has_in_basket(jewel) => page.send(&PutJewel { jewel, at }),
            Some(_) => page.ui.toasts.say("⛏️", t("You have none left. Dig for more in a mine!")),
            None => {}
        }
    });
    create_effect(on(page.ticked, move || held(page).into_iter().for_each(|jewel| show_ghost(page, jewel))));
    page.on_event(move |event| {
        if let Event::Cells(changes) = event {
            changes.iter().for_each(|change| show_change(page, change));
        }
    });
    page.on_new(page.select(|island, _| island.rows::<Boom>().to_vec()), move |&(at, _)| {
        page.view.burst(at.cell(), catalog::Cell::AIR, Burst::Boom);
        page.sound_from(at.centre(), Sound::Boom, 1.0);
    });
    drill(page);
}

fn held(page: &Page) -> Option<Item> {
    let Toy::Seed(item) = page.hand.to_put_down().filter(|_| page.has_building())? else { return None };
    matches!(item.def().sort, Sort::Jewel { .. }).then_some(item)
}

fn show_ghost(page: &Page, jewel: Item) {
    let pixel =
        page.view.pointer.get().filter(|&pixel| !page.ui.windows.covers_the_game() && page.is_for_the_tool(pixel));
    let has_room = |at: &_| page.session.with_island(|island, _, _| jewels::has_room(island, *at)) == Some(true);
    let at = pixel.and_then(|pixel| page.place_at(pixel, false)).filter(has_room);
    page.view.ghost.replace(at.map(|at| (at.cell(), catalog::Cell::of(jewel.def().from))).into_iter().collect());
}

fn show_change(page: &Page, change: &Change) {
    if change.before.def().precious {
        page.view.burst(change.at.cell(), change.before, Burst::Sparkles);
    } else if change.after.block() == BlockId::MINING_BOMB {
        page.sound_from(change.at.centre(), Sound::Fizz, 1.0);
    }
}

fn drill(page: &'static Page) {
    let meant = &*Box::leak(Box::new(Cell::new(Intent::default())));
    // However short a press of Down, the next tick must see it.
    page.hooks.steer(move |_, intent| meant.set(Intent { down: intent.down || meant.get().down, ..*intent }));
    create_effect(on(page.ticked, move || {
        let intent = meant.take();
        let wanted = page
            .session
            .with_island(|island, me, replica| digger::wanted(island, me, &replica.walker()?.row(), &intent));
        if let Some(bite) = wanted.flatten() {
            page.send(&bite);
            page.audio.play(Sound::Drill);
        }
    }));
}
