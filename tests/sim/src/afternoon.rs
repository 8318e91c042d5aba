//! What a seed makes happen.

use isles_wire::{Millis, PlayerId};

use crate::checks::{self, Checked, insist};
use crate::dice::Dice;
use crate::wires::{Quality, Who};
use crate::world::{OWNER, World};

/// Longer than any page waits before it gives up.
const FOR_EVER: Millis = Millis(240_000);
/// Time for a silent guest to be dropped.
const CALM: Millis = Millis(45_000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    Close,
    Crash,
    /// A crash, after so long with no network. What it sent in that time never arrives.
    FadeOut(Millis),
    Freeze(Millis),
    /// From the keeper and from every page.
    Offline(Millis),
    CutFromKeeper(Millis),
    CutFromPages(Millis),
    KeeperRestart(Millis),
}

impl Mishap {
    fn drawn(dice: &mut Dice, may_crash: bool) -> Mishap {
        let span = if dice.percent(85) { dice.span(200..=12_000) } else { dice.span(12_000..=40_000) };
        match dice.among(0..=7) {
            0 if may_crash && dice.percent(50) => Mishap::FadeOut(dice.span(200..=1_500)),
            0 if may_crash => Mishap::Crash,
            0 | 1 => Mishap::Close,
            2 | 3 => Mishap::Freeze(span),
            4 => Mishap::Offline(span),
            5 => Mishap::CutFromKeeper(span),
            6 => Mishap::CutFromPages(span),
            _ => Mishap::KeeperRestart(span),
        }
    }

    /// Gives how long it lasts.
    pub fn befall(self, world: &mut World, who: Who) -> Millis {
        world.tell(format!("page {who}: {self:?}"));
        if let Mishap::FadeOut(span) = self {
            Mishap::Offline(FOR_EVER).befall(world, who);
            world.wait(span);
        }
        let World { wires, pages, record, keeper, .. } = world;
        match self {
            Mishap::Close => pages[who].close(wires, record),
            Mishap::Crash | Mishap::FadeOut(_) => pages[who].crash(wires),
            Mishap::Freeze(span) => pages[who].wakes_at = pages[who].wakes_at.max(wires.air.now + span),
            Mishap::KeeperRestart(span) => keeper.restart(wires, span),
            Mishap::Offline(span) | Mishap::CutFromKeeper(span) | Mishap::CutFromPages(span) => {
                let others = (0..pages.len() + 8).map(Some).filter(|_| self != Mishap::CutFromKeeper(span));
                let keeper = (self != Mishap::CutFromPages(span)).then_some(None);
                others.chain(keeper).for_each(|other| wires.air.cut(who, other, span));
            }
        }
        match self {
            Mishap::Close | Mishap::Crash | Mishap::FadeOut(_) => Millis(0),
            Mishap::Freeze(span)
            | Mishap::KeeperRestart(span)
            | Mishap::Offline(span)
            | Mishap::CutFromKeeper(span)
            | Mishap::CutFromPages(span) => span,
        }
    }
}

pub fn weather(seed: u64) -> World {
    let mut dice = Dice(seed);
    let quality = Quality { delay: dice.span(1..=150), jitter: dice.span(0..=100), loss_percent: dice.among(0..=10) };
    let direct_percent = dice.pick(&[0, 60, 100]).unwrap();
    World::new(dice, quality, direct_percent)
}

/// The owner opens the island, and friends come.
pub fn gather(world: &mut World, friends: u8) -> Checked {
    world.open_page(OWNER);
    world.wait_until(FOR_EVER, "a code", |world| world.host().is_some())?;
    (0..friends).for_each(|friend| _ = world.open_page(PlayerId([friend + 2; 16])));
    regroup(world)
}

/// Waits until everyone plays under one host, whose heir has been named for long enough to be the lasting choice.
pub fn regroup(world: &mut World) -> Checked {
    for _ in 0..2 {
        world.wait_until(FOR_EVER, "everyone to play together, with an heir", |world| {
            world.are_together(&world.present()) && world.heir().is_some_and(|heir| world.pages[heir].is_playing())
        })?;
        world.wait(Millis(1_500));
    }
    Ok(())
}

pub fn run(world: &mut World, seed: u64) -> Checked {
    let friends = world.dice().among(2..=4) as u8;
    gather(world, friends)?;
    match seed % 4 {
        0 | 1 => one_thing_after_another(world),
        2 => storm(world, false),
        _ => storm(world, true),
    }
}

/// The promise in full: nobody is sent home, and all that anybody still there has built is on the island.
fn one_thing_after_another(world: &mut World) -> Checked {
    for _ in 0..3 {
        let (who, mishap) = (victim(world).ok_or("nobody is left")?, Mishap::drawn(world.dice(), true));
        let span = mishap.befall(world, who);
        world.wait(span);
        if world.pages[who].stay.is_none() {
            world.wait_until(FOR_EVER, "the rest to play on", |world| world.are_together(&world.present()))?;
            world.open_page(world.pages[who].player);
        }
        regroup(world)?;
        checks::no_epoch_was_granted_twice(world)?;
    }
    settle(world)?;
    let ended = world.pages.iter().position(|page| page.ending.is_some());
    insist(ended.is_none(), || format!("the afternoon of page {ended:?} ended"))?;
    checks::are_in_some_save(world, &world.record.forked)?;
    checks::are_on_the_island(world, &world.record.confirmed, "a confirmed edit")?;
    world
        .present()
        .into_iter()
        .try_for_each(|who| checks::are_on_the_island(world, &world.pages[who].signed, "an edit"))
}

/// Mishaps overlap, so the island may fork or close. Without a crash, each confirmed edit is still in some copy.
fn storm(world: &mut World, may_crash: bool) -> Checked {
    let mut calm_at = world.now();
    for _ in 0..8 {
        if let Some(who) = victim(world) {
            calm_at = calm_at.max(world.now() + Mishap::drawn(world.dice(), may_crash).befall(world, who));
        }
        let pause = world.dice().span(0..=5_000);
        world.wait(pause);
        let is_here = |player| world.present().iter().any(|&who| world.pages[who].player == player);
        let away: Vec<PlayerId> = world.pages.iter().map(|page| page.player).filter(|&it| !is_here(it)).collect();
        if let Some(player) = world.dice().pick(&away) {
            let who = world.open_page(player);
            world.tell(format!("page {who} opens, the owner's: {}", player == OWNER));
        }
    }
    world.wait(calm_at.since(world.now()));
    settle(world)?;
    if may_crash { Ok(()) } else { checks::are_in_some_save(world, &world.record.confirmed) }
}

fn victim(world: &mut World) -> Option<Who> {
    let awake: Vec<Who> = world.present().into_iter().filter(|&who| world.now() >= world.pages[who].wakes_at).collect();
    let special = [world.host(), world.host(), world.heir(), None];
    let anybody = world.dice().pick(&awake);
    world.dice().pick(&special).flatten().filter(|who| awake.contains(who)).or(anybody)
}

fn settle(world: &mut World) -> Checked {
    world.is_busy = false;
    world.wait_until(FOR_EVER, "every page to play or go home", |world| world.are_together(&world.present()))?;
    // Agreement is looked for now and then, since it is slow to tell.
    let (began, mut agreed) = (world.now(), Err(String::new()));
    while agreed.is_err() && world.now().since(began) < CALM {
        world.wait(Millis(3_000));
        let are_together = insist(world.are_together(&world.present()), || "the pages are apart".into());
        agreed = are_together.and_then(|()| checks::survivors_agree(world));
    }
    world.wait(Millis(1_600));
    checks::no_epoch_was_granted_twice(world).and(agreed).and(checks::nothing_was_done_twice(world))
}
