//! What is drawn of a piece beyond its block: pickups, glowing zones, and labels over what is near.

use glam::Vec3;
use isles_art::pieces;
use isles_features::worlds::{self, Belongings, Look, Marker};
use isles_island::Island;
use isles_render::Ornament;
use isles_ui::widgets::{emoji, typed};
use isles_ui::{El, el};
use isles_wire::Millis;

use super::polite;
use crate::page::{Nook, Page};

/// Labels show through walls, so from any further they would give hiding places away.
const LABEL_REACH: f32 = 7.0;

pub(super) fn install(page: &'static Page) {
    page.hooks.adorn(|island, clock| all(island).iter().filter_map(|marker| ornament(marker, clock)).collect());
    let near = page.where_i_stand(|island, feet| {
        let is_near = |marker: &&Marker| marker.at.centre().distance(feet) <= LABEL_REACH;
        Some(all(island).iter().filter(is_near).cloned().collect::<Vec<_>>())
    });
    let read = page.select(|island, me| {
        let records = island.get::<Belongings>(&me).into_iter().flat_map(|mine| &mine.records);
        records.map(|&(sign, ..)| sign).collect::<Vec<_>>()
    });
    page.hooks.add(Nook::OverIsland, move || {
        el("div", "layer").decorative().children_with(move || {
            let (near, read) = (near.get_clone().unwrap_or_default(), read.get_clone());
            near.iter().filter(|it| !read.contains(&it.piece)).filter_map(|it| label(page, it)).collect::<Vec<_>>()
        })
    });
}

fn all(island: &Island) -> &[Marker] {
    worlds::setting(island).map_or(&[], |setting| &setting.markers)
}

fn ornament(Marker { at, look, .. }: &Marker, clock: Millis) -> Option<Ornament> {
    match *look {
        Look::Pickup { .. } => Some(Ornament::solid(at.floor(), 1.5, pieces::pickup(clock))),
        Look::Zone { size } => {
            let half = Vec3::new(size[0].into(), 0.0, size[2].into()) / 2.0;
            Some(Ornament::solid(at.cell().as_vec3() + half, half.length() + 1.0, pieces::zone(size, clock)))
        }
        Look::Sign | Look::Gate { .. } => None,
    }
}

fn label(page: &'static Page, Marker { at, look, .. }: &Marker) -> Option<El> {
    let (height, label) = match look {
        Look::Pickup { picture } => (1.15, el("span", "piece-label").child(emoji(picture))),
        Look::Sign => (1.3, el("span", "piece-label unread").text("!")),
        Look::Gate { name } => (2.2, el("span", "beast-tag").child(emoji("🌀")).child(typed("", &polite(name)))),
        Look::Zone { .. } => return None,
    };
    let place = at.floor() + Vec3::Y * height;
    Some(page.over(Box::new(move || Some(place))).child(label))
}
