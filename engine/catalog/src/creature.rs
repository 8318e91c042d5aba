//! The fields of a creature's row, and what a creature can be seen doing. The rows are in `creatures`.

use serde::{Deserialize, Serialize};

use crate::{Count, Creature};

/// Lengths are in cells, and speeds in cells a second.
pub struct CreatureRow {
    /// Its name in files, which never changes.
    pub key: &'static str,
    pub name: &'static str,
    pub emoji: &'static str,
    pub way: Way,
    pub habits: &'static [Habit],
    /// Of the box that it keeps clear of blocks.
    pub radius: f32,
    pub height: f32,
    /// How far under the surface its feet are when it floats.
    pub draft: f32,
    /// For a swimmer, the least water that it lives in. For any other, the most that it stands in.
    pub depth: u8,
    /// When it is in no hurry.
    pub speed: f32,
    /// How far it strays from home.
    pub range: f32,
    pub haunt: Haunt,
    pub starts: Starts,
    pub mount: Option<Mount>,
    /// With a rider in the air: its speed, and its speed in a hurry. 0 if it cannot fly with one.
    pub flight: (f32, f32),
    /// What a player must have done, and how often, to take it from the toy box.
    pub unlocked_by: Option<(Count, u64)>,
}

/// How it gets about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Walks,
    /// On land and afloat.
    Paddles,
    Flies,
    Swims,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Eats off the ground.
    Grazes,
    Sits,
    /// Walks sideways.
    Sidles,
    /// On its belly.
    Slides,
    /// Out of the water, and back in.
    Leaps,
    /// From the surface, and back up.
    Dives,
    /// Keeps to the bottom.
    Lurks,
    /// Blows water into the air, by itself or for its rider.
    Spouts,
    VisitsFlowers,
    /// Comes down between flights.
    Perches,
    Soars,
    Nocturnal,
    /// A bop from its saddle is a breath of fire, and monsters go after its rider.
    BreathesFire,
}

/// Where a new island has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haunt {
    Meadow,
    /// With room for a rider, and well away from the start.
    Pasture,
    Flowers,
    Shore,
    Sea,
    /// Wherever its own feature makes it one.
    Lair,
}

/// How many a Cozy island of each kind starts with. Flat Land is as Sunny.
#[derive(Clone, Copy)]
pub struct Starts {
    pub sunny: u8,
    pub snowy: u8,
    pub candy: u8,
    pub volcano: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mount {
    pub walk: f32,
    pub run: f32,
    /// The speed that it leaves the ground at; 0 if it cannot.
    pub jump: f32,
    /// The height of the top of its back, where the rider sits.
    pub saddle: f32,
    /// How far behind the rider a pet sits, and how high.
    pub pillion: (f32, f32),
}

impl Creature {
    pub fn by_key(key: &str) -> Option<Creature> {
        Creature::ALL.iter().copied().find(|kind| kind.def().key == key)
    }

    pub fn has(self, habit: Habit) -> bool {
        self.def().habits.contains(&habit)
    }

    /// All that one of this kind is ever seen doing.
    pub fn acts(self) -> Vec<Act> {
        let mut acts = match self.def().way {
            Way::Walks | Way::Paddles => vec![Act::Stand, Act::Walk, Act::Run, Act::Jump, Act::Swim],
            Way::Flies => vec![Act::Stand, Act::Fly],
            Way::Swims => vec![Act::Swim, Act::Jump, Act::Flop],
        };
        let habits = [
            (Habit::Grazes, Act::Eat),
            (Habit::Sits, Act::Sit),
            (Habit::Slides, Act::Slide),
            (Habit::Dives, Act::Dive),
            (Habit::Spouts, Act::Spout),
            (Habit::Soars, Act::Glide),
        ];
        acts.extend(habits.into_iter().filter(|&(habit, _)| self.has(habit)).map(|(_, act)| act));
        acts.extend((self.def().flight.0 > 0.0).then_some(Act::Fly));
        acts.push(Act::Sleep);
        acts
    }
}

/// What an animal or a pet is doing, which is all that art needs to pose it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    #[default]
    Stand,
    Walk,
    Run,
    Jump,
    Swim,
    Dive,
    Fly,
    Glide,
    Slide,
    /// A swimmer with no water.
    Flop,
    Eat,
    Spout,
    Sit,
    LookUp,
    Lie,
    Sleep,
    Pose,
    Beg,
    Spin,
    Bounce,
    RollOver,
}

impl Act {
    /// In English.
    pub fn name(self) -> &'static str {
        match self {
            Act::Stand => "standing",
            Act::Walk => "walking",
            Act::Run => "running",
            Act::Jump => "jumping",
            Act::Swim => "swimming",
            Act::Dive => "diving",
            Act::Fly => "flying",
            Act::Glide => "gliding",
            Act::Slide => "sliding",
            Act::Flop => "flopping",
            Act::Eat => "eating",
            Act::Spout => "spouting",
            Act::Sit => "sitting",
            Act::LookUp => "looking up",
            Act::Lie => "lying down",
            Act::Sleep => "asleep",
            Act::Pose => "posing",
            Act::Beg => "begging",
            Act::Spin => "spinning",
            Act::Bounce => "bouncing",
            Act::RollOver => "rolling over",
        }
    }
}
