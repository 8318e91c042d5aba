//! One row for each kind of animal, in toy box order.

use crate::Count;
use crate::creature::Habit::*;
use crate::creature::{CreatureRow, Haunt, Mount, Starts, Way};
use crate::table::table;

const NOWHERE: Starts = Starts { sunny: 0, snowy: 0, candy: 0, volcano: 0 };

const SMALL: CreatureRow = CreatureRow {
    key: "",
    name: "",
    emoji: "",
    way: Way::Walks,
    habits: &[Grazes],
    radius: 0.25,
    height: 0.6,
    draft: 0.25,
    depth: 0,
    speed: 1.2,
    range: 6.0,
    haunt: Haunt::Meadow,
    starts: NOWHERE,
    mount: None,
    flight: (0.0, 0.0),
    unlocked_by: None,
};
const BIG: CreatureRow =
    CreatureRow { radius: 0.6, height: 1.9, draft: 0.85, speed: 1.4, range: 9.0, haunt: Haunt::Pasture, ..SMALL };
const FLIER: CreatureRow = CreatureRow { way: Way::Flies, height: 0.5, draft: 0.0, speed: 2.6, range: 9.0, ..SMALL };
const SHORE: CreatureRow = CreatureRow { way: Way::Paddles, radius: 0.3, range: 9.0, haunt: Haunt::Shore, ..SMALL };
const SEA: CreatureRow =
    CreatureRow { way: Way::Swims, habits: &[], radius: 0.4, depth: 2, range: 10.0, haunt: Haunt::Sea, ..SMALL };

const PONY: Mount = Mount { walk: 5.5, run: 9.5, jump: 10.0, saddle: 1.18, pillion: (0.5, 1.1) };

table! {
    Creature: CreatureRow {
        Bunny {
            key: "bunny", name: "Bunny", emoji: "🐰", habits: &[Grazes, Sits], speed: 1.8,
            starts: Starts { sunny: 4, snowy: 4, candy: 4, volcano: 2 }, ..SMALL
        }
        Chick {
            key: "chick", name: "Chick", emoji: "🐤", radius: 0.2, height: 0.5, draft: 0.15, speed: 1.0,
            starts: Starts { sunny: 4, snowy: 0, candy: 4, volcano: 3 }, ..SMALL
        }
        Sheep {
            key: "sheep", name: "Sheep", emoji: "🐑", radius: 0.45, height: 1.1, draft: 0.55, speed: 1.0,
            starts: Starts { sunny: 3, snowy: 2, candy: 3, volcano: 0 }, ..SMALL
        }
        Duck {
            key: "duck", name: "Duck", emoji: "🦆", height: 0.8, draft: 0.22, speed: 1.0,
            starts: Starts { sunny: 3, candy: 2, ..NOWHERE }, ..SHORE
        }
        Pony {
            key: "pony", name: "Pony", emoji: "🐴", mount: Some(PONY),
            starts: Starts { sunny: 2, snowy: 1, candy: 1, volcano: 1 }, ..BIG
        }
        Cow {
            key: "cow", name: "Cow", emoji: "🐮", speed: 1.0, height: 1.7,
            mount: Some(Mount { walk: 4.0, run: 6.5, jump: 8.0, saddle: 1.2, pillion: (0.52, 1.13) }),
            starts: Starts { sunny: 2, candy: 1, ..NOWHERE }, ..BIG
        }
        Elephant {
            key: "elephant", name: "Elephant", emoji: "🐘", habits: &[Grazes, Spouts],
            radius: 0.95, height: 2.4, draft: 1.3, speed: 1.1,
            mount: Some(Mount { walk: 3.8, run: 6.0, jump: 0.0, saddle: 2.0, pillion: (0.58, 1.92) }),
            starts: Starts { sunny: 1, volcano: 1, ..NOWHERE }, ..BIG
        }
        Giraffe {
            key: "giraffe", name: "Giraffe", emoji: "🦒", height: 3.6, draft: 1.4,
            mount: Some(Mount { walk: 5.0, run: 8.5, jump: 8.0, saddle: 1.78, pillion: (0.5, 1.7) }),
            starts: Starts { sunny: 1, volcano: 1, ..NOWHERE }, ..BIG
        }
        Reindeer {
            key: "reindeer", name: "Reindeer", emoji: "🦌", mount: Some(Mount { jump: 11.0, ..PONY }),
            starts: Starts { snowy: 3, ..NOWHERE }, ..BIG
        }
        PolarBear {
            key: "polar_bear", name: "Polar bear", emoji: "🐻‍❄️", habits: &[Sits], radius: 0.65, height: 1.6, speed: 1.1,
            mount: Some(Mount { walk: 4.5, run: 7.5, jump: 8.5, saddle: 1.2, pillion: (0.5, 1.12) }),
            starts: Starts { snowy: 2, ..NOWHERE }, ..BIG
        }
        Unicorn {
            key: "unicorn", name: "Unicorn", emoji: "🦄",
            mount: Some(Mount { walk: 6.0, run: 10.5, jump: 11.5, ..PONY }),
            starts: Starts { candy: 2, ..NOWHERE }, ..BIG
        }
        Butterfly {
            key: "butterfly", name: "Butterfly", emoji: "🦋", habits: &[VisitsFlowers, Perches], speed: 1.3, range: 6.0,
            haunt: Haunt::Flowers, starts: Starts { sunny: 4, snowy: 0, candy: 5, volcano: 3 }, ..FLIER
        }
        Bird {
            key: "bird", name: "Bird", emoji: "🐦", habits: &[Perches],
            starts: Starts { sunny: 2, snowy: 2, candy: 2, volcano: 2 }, ..FLIER
        }
        Owl {
            key: "owl", name: "Owl", emoji: "🦉", habits: &[Perches, Nocturnal], radius: 0.3, height: 0.8,
            starts: Starts { sunny: 1, snowy: 2, candy: 1, volcano: 1 }, ..FLIER
        }
        Bee {
            key: "bee", name: "Bee", emoji: "🐝", habits: &[VisitsFlowers], speed: 1.8, range: 6.0,
            haunt: Haunt::Flowers, starts: Starts { sunny: 2, snowy: 0, candy: 2, volcano: 2 }, ..FLIER
        }
        Seagull {
            key: "seagull", name: "Seagull", emoji: "🕊️", habits: &[Soars], radius: 0.3, height: 0.7, speed: 3.4,
            range: 18.0, haunt: Haunt::Shore, starts: Starts { sunny: 2, snowy: 2, candy: 1, volcano: 0 }, ..FLIER
        }
        Fish {
            key: "fish", name: "Fish", emoji: "🐠", habits: &[Leaps], radius: 0.3, height: 0.5, draft: 0.6, depth: 1,
            range: 7.0, starts: Starts { sunny: 5, snowy: 4, candy: 4, volcano: 0 }, ..SEA
        }
        Dolphin {
            key: "dolphin", name: "Dolphin", emoji: "🐬", habits: &[Leaps], radius: 0.6, height: 0.9, draft: 0.55,
            depth: 3, speed: 2.6, range: 16.0,
            mount: Some(Mount { walk: 6.0, run: 9.0, jump: 10.0, saddle: 0.78, pillion: (0.72, 0.63) }),
            starts: Starts { sunny: 2, snowy: 1, candy: 2, volcano: 0 }, ..SEA
        }
        Whale {
            key: "whale", name: "Whale", emoji: "🐳", habits: &[Spouts], radius: 1.4, height: 2.3, draft: 1.1,
            depth: 5, range: 16.0,
            mount: Some(Mount { walk: 3.5, run: 5.0, jump: 0.0, saddle: 2.24, pillion: (0.6, 2.01) }),
            starts: Starts { sunny: 1, snowy: 1, candy: 1, volcano: 0 }, ..SEA
        }
        Turtle {
            key: "turtle", name: "Turtle", emoji: "🐢", height: 0.55, draft: 0.4, speed: 0.8,
            starts: Starts { sunny: 2, candy: 1, ..NOWHERE }, ..SEA
        }
        Crab {
            key: "crab", name: "Crab", emoji: "🦀", way: Way::Walks, habits: &[Sidles], height: 0.5, draft: 0.0,
            depth: 2, range: 6.0, starts: Starts { sunny: 2, candy: 2, ..NOWHERE }, ..SHORE
        }
        Octopus {
            key: "octopus", name: "Octopus", emoji: "🐙", habits: &[Lurks], height: 0.95, draft: 1.0, speed: 0.8,
            range: 6.0, starts: Starts { sunny: 1, candy: 1, ..NOWHERE }, ..SEA
        }
        Penguin {
            key: "penguin", name: "Penguin", emoji: "🐧", habits: &[Slides, Dives, Leaps], height: 0.95, draft: 0.35,
            speed: 1.0, starts: Starts { snowy: 5, ..NOWHERE }, ..SHORE
        }
        Seal {
            key: "seal", name: "Seal", emoji: "🦭", habits: &[Slides, Dives, Leaps], radius: 0.4, height: 0.8, draft: 0.35,
            speed: 1.0, starts: Starts { snowy: 3, ..NOWHERE }, ..SHORE
        }
        Dragon {
            key: "dragon", name: "Dragon", emoji: "🐉", habits: &[Sits, BreathesFire],
            radius: 0.95, height: 2.9, draft: 1.1, haunt: Haunt::Lair,
            mount: Some(Mount { walk: 5.0, run: 9.0, jump: 10.0, saddle: 1.69, pillion: (0.58, 1.62) }),
            flight: (11.0, 16.0), unlocked_by: Some((Count::Tamings, 10)),
            starts: Starts { volcano: 1, ..NOWHERE }, ..BIG
        }
    }
}
