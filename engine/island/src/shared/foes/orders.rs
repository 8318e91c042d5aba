//! What a feature tells the monsters that it has put there.

use glam::Vec3;
use isles_catalog::Antic;

use super::{Actor, Duty, FoeId, Post};
use crate::Island;
use crate::creatures::Tenths;
use crate::steering::bearing;

fn order(island: &mut Island, id: FoeId, give: &dyn Fn(&mut Island, &mut Actor)) {
    if let Some(mut actor) = Actor::of(island, id).filter(|actor| actor.foe.antic != Antic::Popped) {
        give(island, &mut actor);
        actor.store(island);
    }
}

pub fn post(island: &mut Island, id: FoeId, post: Post) {
    order(island, id, &|_, actor| (actor.foe.duty, actor.mind.post) = (Duty::Guards, Some(post)));
}

pub fn send_marching(island: &mut Island, id: FoeId) {
    order(island, id, &|_, actor| actor.foe.duty = Duty::Marches);
}

/// The next leg of one that marches, to this place on the ground.
pub fn lead(island: &mut Island, id: FoeId, to: Vec3, travel: Tenths) {
    order(island, id, &|_, actor| actor.set_off(to, actor.foe.leg.lift[1], bearing(actor.ground(), to), travel));
}

/// It stops, and stays in one of King Grumble's antics until it is given another.
pub fn hold(island: &mut Island, id: FoeId, antic: Antic) {
    order(island, id, &|_, actor| {
        actor.foe.begin(antic, actor.now);
        actor.set_off(actor.ground(), actor.foe.leg.lift[1], actor.foe.leg.yaw.radians(), Tenths(2));
    });
}

/// It keeps the same share of them, and at least one.
pub fn make_hearts(island: &mut Island, id: FoeId, most: u16) {
    order(island, id, &|_, Actor { foe, .. }| {
        let share = (u32::from(foe.hearts) * u32::from(most)).div_ceil(foe.most_hearts.max(1).into());
        (foe.hearts, foe.most_hearts) = (share.max(1) as u16, most.max(1));
    });
}

/// Takes hearts as no player's bop.
pub fn sting(island: &mut Island, id: FoeId, hearts: u16) {
    order(island, id, &|island, actor| actor.lose_hearts(island, None, hearts));
}
