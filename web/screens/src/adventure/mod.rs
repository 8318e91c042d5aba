//! An adventure island: its flags and King Grumble as they are seen, and the news of them.

mod signs;

use glam::{IVec3, Vec3};
use isles_art::camps::{bubble_pieces, dizzy_pieces, flag_pieces, stomp_pieces};
use isles_art::sound::Sound;
use isles_catalog::{Antic, Cell, Monster};
use isles_features::adventure::{self, BY_THE_FLAG, Camp, CampId, STOMP_REACH};
use isles_island::Island;
use isles_island::foes::Foe;
use isles_island::quests::{self, Quest};
use isles_render::{Burst, Ornament};
use isles_ui::{dom, t};
use isles_wire::Millis;

use crate::page::Page;

const BUBBLE_OPACITY: f32 = 0.4;

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/adventure.css"));
    page.hooks.adorn(ornaments);
    signs::install(page);
    tell_the_news(page);
}

/// The one that holds a castle.
fn king(island: &Island) -> Option<Foe> {
    let is_an_adventure = matches!(quests::of(island), Some(Quest::Adventure { .. }));
    island.rows::<Foe>().iter().map(|&(_, foe)| foe).find(|foe| is_an_adventure && foe.kind == Monster::King)
}

fn ornaments(island: &Island, clock: Millis) -> Vec<Ornament> {
    let time_s = clock.seconds();
    let flag = |(_, camp): &(CampId, Camp)| {
        let is_open = !camp.is_castle && !camp.is_free() && adventure::monsters_in(island, camp, clock) == 0;
        let pieces = flag_pieces(f32::from(camp.raised) / f32::from(Camp::TOP), is_open.then_some(BY_THE_FLAG), time_s);
        Ornament::solid(camp.flag.floor(), 7.0, pieces)
    };
    let mut all: Vec<_> = island.rows().iter().map(flag).collect();
    if let Some(Foe { leg, antic, since, kind, .. }) = king(island) {
        let (feet, since_s) = (leg.feet(clock), clock.since(since).seconds());
        let about_him = |pieces| Ornament::solid(feet, STOMP_REACH, pieces);
        match antic {
            Antic::Shielded => all.push(Ornament { opacity: BUBBLE_OPACITY, ..about_him(bubble_pieces(time_s)) }),
            Antic::Stomping => all.push(about_him(stomp_pieces(STOMP_REACH, None, time_s))),
            Antic::Dazed => all.extend([
                about_him(stomp_pieces(STOMP_REACH, Some(since_s), time_s)),
                Ornament::solid(feet + Vec3::Y * kind.def().height * 0.85, 2.0, dizzy_pieces(1.1, time_s)),
            ]),
            _ => {}
        }
    }
    all
}

fn tell_the_news(page: &'static Page) {
    let freed = page.select(|island, _| island.rows::<Camp>().iter().map(|it| it.1).filter(Camp::is_free).collect());
    page.on_new(freed, move |camp: &Camp| {
        for step in [IVec3::Y * 4, IVec3::X * 3, IVec3::X * -3, IVec3::Z * 3, IVec3::Z * -3] {
            page.view.burst(camp.flag.cell() + step, Cell::AIR, Burst::Confetti);
        }
        page.audio.play(Sound::Fanfare);
        let is_the_last = freed.with(Vec::len) + 1 == page.watch(|island, _| island.rows::<Camp>().len()).unwrap_or(0);
        match (camp.is_castle, is_the_last) {
            (true, _) => {}
            (_, true) => page.ui.toasts.say("🫧", t("Every camp is free, and King Grumble's bubble has popped!")),
            _ => page.ui.toasts.say("🚩", t("A camp is free! No monster can come into it now.")),
        }
    });
    let queenless = page.select(|island, _| {
        island.rows::<Camp>().iter().filter(|(_, camp)| !camp.has_the_queen).map(|&(id, _)| id).collect()
    });
    page.on_new(queenless, move |_| page.ui.toasts.say("👑", t("The Queen has buzzed off!")));
}
