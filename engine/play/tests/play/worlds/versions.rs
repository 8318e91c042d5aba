use isles_catalog::BlockId;
use isles_features::worlds::Reload;
use isles_island::Refusal;
use isles_worlds::{Effect, Kind, Version};

use super::saves::{a_bit_of_everything, assert_has_it_all, do_it_all};
use super::{Draft, Outing, at};
use crate::party::player_id;

fn publish(outing: &mut Outing, draft: &Draft) {
    outing.publish(draft.0.clone(), draft.files());
}

fn reload(outing: &mut Outing, who: usize) {
    assert!(outing.setting(who).is_outdated);
    assert_eq!(outing.send(who, &Reload), Ok(()));
    assert!(!outing.setting(who).is_outdated);
}

#[test]
fn everyone_inside_is_told_of_a_new_version_and_each_reloads_with_their_progress() {
    let mut draft = a_bit_of_everything();
    let mut outing = draft.played_by(2);
    do_it_all(&mut outing, 1);
    assert_eq!(outing.send(1, &Reload), Err(Refusal::NOTHING_TO_DO));
    draft.add("New", at(-5, -5), Kind::Button, "", &[]);
    publish(&mut outing, &draft);
    let has_it = |outing: &Outing, who| outing.view(who).0.grid().get(at(-5, -5)).block() == BlockId::WORLD_BUTTON;
    reload(&mut outing, 1);
    assert!(has_it(&outing, 1) && !has_it(&outing, 0));
    assert_has_it_all(&mut outing, 1);
    reload(&mut outing, 0);
    assert!(has_it(&outing, 0) && outing.company(0) == 2);
}

#[test]
fn a_newcomer_plays_the_newest_version_whatever_the_host_plays() {
    let draft = Draft::new();
    let mut outing = draft.played_by(1);
    publish(&mut outing, &draft);
    let newcomer = outing.enter();
    assert_eq!([0, newcomer].map(|who| outing.setting(who).version), [Version(1), Version(2)]);
    assert_eq!(outing.setting(0).users, 2);
}

#[test]
fn what_a_version_removes_takes_its_progress_with_it_and_what_it_renames_does_not() {
    let mut draft = a_bit_of_everything();
    let coin = draft.item("Coin");
    draft.add("Bank", at(-1, 0), Kind::Button, "", &[Effect::Give { item: coin, count: 5 }]);
    let mut outing = draft.played_by(1);
    outing.press(0, at(-1, 0));
    do_it_all(&mut outing, 0);
    (draft.0.variables, draft.0.scenes[0].pieces) = (Vec::new(), Vec::new());
    draft.0.items.remove(0);
    draft.0.items[0].name = "Gold".into();
    publish(&mut outing, &draft);
    reload(&mut outing, 0);
    assert_eq!(outing.bag(0), ["5 Gold"]);
    outing.leave(0);
    let pocket = outing.keeper.pocket(player_id(0));
    assert_eq!((pocket.variables.len(), pocket.read.len(), pocket.journal.len()), (0, 0, 1));
    assert_eq!(outing.keeper.save.commons, Default::default());
}

#[test]
fn one_whose_scene_has_been_removed_carries_on_from_the_main_spawn_point() {
    let mut draft = Draft::new();
    let down = draft.add("Down", at(0, 1), Kind::Button, "", &[]);
    let scene = draft.scene("Cave");
    draft.then(down, "", Effect::Change { scene });
    let mut outing = draft.played_by(1);
    outing.press(0, at(0, 1));
    outing.walk_to(0, at(5, 5));
    outing.leave(0);
    draft.0.scenes.pop();
    draft.0.scenes[0].pieces.clear();
    publish(&mut outing, &draft);
    let again = outing.enter_as(0);
    assert_eq!((outing.setting(again).scene, outing.feet(again).floor().as_ivec3()), (draft.0.scenes[0].id, at(0, 0)));
}

#[test]
fn an_heir_carries_on_a_version_that_the_keeper_no_longer_gives_out() {
    let draft = a_bit_of_everything();
    let mut outing = draft.played_by(2);
    publish(&mut outing, &Draft::new());
    outing.leave(0);
    do_it_all(&mut outing, 1);
    assert_eq!((outing.host(), outing.setting(1).version), (Some(1), Version(1)));
    assert_has_it_all(&mut outing, 1);
}
