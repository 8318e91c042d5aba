//! The wild dragon's hearts, over it, and a ridden one's, under its rider's HP.

use glam::Vec3;
use isles_features::dragon::{Mood, STEED_HEARTS, WILD_HEARTS, Weariness};
use isles_island::creatures::CreatureId;
use isles_island::seats;
use isles_ui::{El, dom, el, t};

use crate::page::{Nook, Page, Whose, hearts};

pub(super) fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/dragon.css"));
    let wild = page.select(|island, _| {
        let is_shown = |(_, mood): &&(CreatureId, Mood)| mood.is_awake && mood.hearts > 0;
        island.rows().iter().find(is_shown).map(|&(id, mood)| (id, mood.hearts))
    });
    let ridden = page
        .select(|island, me| seats::steed_of(island, me).map(|id| (Weariness::of(island, id).hearts(), STEED_HEARTS)));
    page.hooks.add(Nook::OverIsland, move || {
        let bar = hearts::bar("dragon", "🐲", t("Dragon hearts"), ridden);
        let tags = el("div", "layer").decorative().children_with(move || wild.get().map(|wild| tag(page, wild)));
        el("div", "").child(tags).child(bar)
    });
}

fn tag(page: &'static Page, (id, left): (CreatureId, u8)) -> El {
    let top = move || {
        let critter = page.find_beast(Whose::Island(id))?.critter;
        // Clear of its head.
        let top = critter.feet + Vec3::Y * (3.2 + 0.8 * critter.beast.temper.rearing);
        (top.distance(page.view.camera.get().target) <= 2.0 * super::NEARBY).then_some(top)
    };
    page.over(Box::new(top)).child(hearts::row("dragon-hearts", left.into(), WILD_HEARTS.into()))
}
