//! Take me home, and a word about it for a player who has been built in.

use std::cell::Cell;

use glam::IVec3;
use isles_art::sound::Sound;
use isles_catalog::Shape;
use isles_features::home::GoHome;
use isles_play::Event;
use isles_ui::{Button, Icon, Key, Place, t};
use isles_voxels::Grid;

use crate::page::Page;

const HOUSE: Icon = Icon(r#"<path class="solid" d="M12 3l10 9h-3v9h-4.5v-6.5h-5V21H5v-9H2z"/>"#);
/// In cells. A closed space any larger is a room, in which a player can see what has happened.
const LARGEST_TRAP: usize = 36;

pub fn install(page: &'static Page) {
    page.ui.hud.add(Button::new(Place::Spare, HOUSE, t("Take me home")).keys(&[Key::At("Home")]).on_tap(move || {
        page.audio.play(Sound::Whisk);
        page.send(&GoHome);
    }));
    let was_shut_in = Cell::new(false);
    page.on_event(move |event| {
        if matches!(event, Event::Welcomed | Event::Cells(_)) {
            let feet = page.people().iter().find(|person| person.is_me).map(|me| me.seen.feet.floor().as_ivec3());
            let found = feet.and_then(|feet| page.session.with_island(|island, _, _| is_shut_in(island.grid(), feet)));
            let is_now = found == Some(true);
            if !was_shut_in.replace(is_now) && is_now {
                page.ui.toasts.say("🏠", t("Stuck? The house button gets you out!"));
            }
        }
    });
}

/// Only cubes count as walls, so a door is a way out.
fn is_shut_in(grid: &Grid, feet: IVec3) -> bool {
    let (mut space, mut searched) = (vec![feet], 0);
    while let Some(&from) = space.get(searched).filter(|_| space.len() <= LARGEST_TRAP) {
        searched += 1;
        for at in IVec3::AXES.into_iter().flat_map(|axis| [from + axis, from - axis]) {
            if grid.get(at).def().shape != Shape::Cube && !space.contains(&at) {
                space.push(at);
            }
        }
    }
    space.len() <= LARGEST_TRAP
}

#[cfg(test)]
mod tests {
    use isles_catalog::{BlockId, Cell};

    use super::*;

    const FEET: IVec3 = IVec3::new(10, 30, 10);

    fn closed_box(side: i32) -> Grid {
        let mut grid = Grid::new(32);
        for at in (-1..=side).flat_map(|x| (-1..=side).flat_map(move |y| (-1..=side).map(move |z| IVec3::new(x, y, z))))
        {
            if at.min_element() < 0 || at.max_element() == side {
                grid.set(FEET + at, Cell::of(BlockId::BRICK_RED));
            }
        }
        grid
    }

    #[test]
    fn a_small_closed_box_shuts_a_player_in_but_not_a_room_or_a_box_with_a_door_or_a_hole() {
        assert!(is_shut_in(&closed_box(2), FEET) && is_shut_in(&closed_box(3), FEET));
        assert!(!is_shut_in(&closed_box(4), FEET));
        for way_out in [BlockId::OAK_DOOR, BlockId::AIR] {
            let mut grid = closed_box(2);
            grid.set(FEET - IVec3::X, Cell::of(way_out));
            assert!(!is_shut_in(&grid, FEET));
        }
    }
}
