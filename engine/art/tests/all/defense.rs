use glam::Vec3;
use isles_art::defense;

use crate::{assert_winds_outward, bounds};

#[test]
fn a_tower_grows_with_each_level_and_keeps_to_its_pad() {
    let tops = [1, 2, 3].map(|level| {
        let (low, high) = bounds(&defense::tower(level, 0.8, 9.0, 0.0));
        assert!(low.y.abs() < 0.01 && low.min_element() > -1.5 && high.x.max(high.z) < 1.5, "{low} {high}");
        high.y
    });
    assert!(tops[0] + 1.0 < tops[1] && tops[1] + 0.9 < tops[2], "{tops:?}");
}

#[test]
fn the_star_stone_shows_as_many_hearts_as_it_has_and_nothing_of_a_defense_is_inside_out() {
    let stone = |hearts| defense::star_stone(hearts, 10, 9.0, 0.0);
    assert_eq!(stone(10).len() - stone(3).len(), 7);
    let towers = [2, 3].map(|level| defense::tower(level, 0.0, 9.0, 0.0)).concat();
    let all = [
        stone(1),
        towers,
        defense::gate(0.0, 1.0, 0.0),
        defense::bare_pad(true, 0.0),
        defense::bubbles(1, Vec3::X, 0.5),
    ];
    all.concat().into_iter().for_each(|placed| assert_winds_outward(placed.piece));
}
