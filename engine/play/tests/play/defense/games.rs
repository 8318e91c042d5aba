//! Whole games, by scripted players who build and never bop.

use isles_features::defense::{self, BuildTower, Defense, Level, News, Pad, Road, StartWave, Tidings, Wave};
use isles_features::{animals, vehicles};
use isles_island::creatures::Course;
use isles_island::fleet::Motion;
use isles_island::steering::apart;
use isles_island::{Command, Island, Slot, bodies};
use isles_play::TICK;
use isles_terrain::{Kind, Size};
use isles_wire::codec;

use super::body_at;
use super::road::plain;
use crate::party::*;

/// With no host or page, so that a quarter of an hour's play takes a moment.
struct Game {
    island: Island,
    me: Slot,
    road: Road,
    /// Of each hundred bricks that come in, how many the player will spend.
    percent_spent: u16,
    spent: u16,
}

impl Game {
    fn new(kind: Kind, size: Size, percent_spent: u16) -> Game {
        let mut island = plain(kind, size, 2);
        defense::begin(&mut island);
        island.rows::<Course>().to_vec().into_iter().for_each(|(id, _)| animals::remove(&mut island, id));
        island.rows::<Motion>().to_vec().into_iter().for_each(|(id, _)| vehicles::remove(&mut island, id));
        let (me, road) = (arrive(&mut island, OWNER), Road::of(&island).unwrap().clone());
        Game { island, me, road, percent_spent, spent: 0 }
    }

    fn defense(&self) -> &Defense {
        Defense::of(&self.island).unwrap()
    }

    fn act<C: Command>(&mut self, command: &C) {
        let id = self.island.rules().command_id::<C>();
        assert_eq!(self.island.obey(self.me, id, &codec::encode(command)), Ok(Ok(())));
    }

    /// The hearts that a tower would take from one monster on its way past, more or less.
    fn worth(&self, pad: Pad, level: Level) -> f32 {
        let at = self.road.pad(pad).unwrap().floor();
        let watched = self.road.steps.iter().filter(|step| apart(step.floor(), at) <= level.reach()).count();
        watched as f32 * f32::from(level.hearts()) / level.blows_every().seconds()
    }

    /// Wherever a brick adds most, for as long as there are any to spend.
    fn build(&mut self) {
        let purse = |game: &Game| (game.defense().bricks + game.spent) * game.percent_spent / 100 - game.spent;
        loop {
            let offer = |(pad, _)| {
                let level = self.defense().tower(pad);
                let (next, price) = (Level(level.0 + 1), level.price_to_grow().filter(|&price| price <= purse(self))?);
                Some(((self.worth(pad, next) - self.worth(pad, level)) / f32::from(price), pad, next, price))
            };
            let best = self.road.all_pads().filter_map(offer).max_by(|one, other| one.0.total_cmp(&other.0));
            let Some((_, pad, next, price)) = best else { return };
            bodies::place(&mut self.island, self.me, body_at(self.road.pad(pad).unwrap().floor() + glam::Vec3::X));
            self.act(&BuildTower(pad, next));
            self.spent += price;
        }
    }

    /// Builds between waves only. Gives how many times the Star Stone ran out, unless that was more than `patience`.
    fn play(&mut self, patience: u32) -> Option<u32> {
        let mut lost = 0;
        while !self.defense().is_won() && lost <= patience {
            self.build();
            self.act(&StartWave);
            while self.island.get::<Wave>(&()).is_some() {
                self.island.pass_time(TICK);
                self.island.tick();
                self.island.take_changes();
            }
            lost += u32::from(matches!(self.island.get(&()), Some(Tidings(News::Lost, _))));
        }
        self.defense().is_won().then_some(lost)
    }
}

const ISLANDS: [(Kind, Size); 3] = [(Kind::Sunny, Size::Cozy), (Kind::Snowy, Size::Big), (Kind::Candy, Size::Huge)];

#[test]
fn one_who_builds_with_every_brick_holds_all_ten_waves_and_the_star_stone_never_runs_out() {
    assert_eq!(ISLANDS.map(|(kind, size)| Game::new(kind, size, 100).play(0)), [Some(0); 3]);
}

#[test]
fn one_who_keeps_half_the_bricks_back_wins_too_after_a_few_tries() {
    for (kind, size) in ISLANDS {
        let lost = Game::new(kind, size, 50).play(12);
        assert!(matches!(lost, Some(1..)), "{size:?} {lost:?}");
    }
}

#[test]
fn one_who_builds_nothing_never_wins() {
    for (kind, size) in ISLANDS {
        let mut game = Game::new(kind, size, 0);
        assert_eq!(game.play(2), None);
        // The last tries began and ended alike, so every later one would.
        let stuck = game.defense().clone();
        assert_eq!((game.play(0), game.defense()), (None, &stuck));
    }
}
