//! The TV's shows. A frame is a list of flat marks, back to front, so a show needs no browser.

mod bunny_hop;
mod dance_party;
mod fish_tank;
mod space_trip;
mod stage;
mod weather;

use glam::Vec2;
use isles_profile::Look;

use crate::Portrait;
use crate::sound::Sound;
use stage::Stage;

/// The picture's size in its own units, from the top left.
pub const SCREEN: Vec2 = Vec2::new(320.0, 180.0);
/// Every story takes this long, and then begins again.
pub const STORY_S: f32 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Slab,
    Oval,
    /// Words or emoji, as tall as the mark.
    Text(String),
    /// A show has only a few dozen different ones, so each can be drawn once and kept.
    Actor(Box<Portrait>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub middle: Vec2,
    /// A negative width mirrors it.
    pub size: Vec2,
    /// Clockwise, in radians.
    pub turn: f32,
    /// As `0xrrggbb`.
    pub colour: u32,
    pub opacity: f32,
}

/// What the shows know of the world outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Studio {
    /// They star in some.
    pub viewer: Look,
    /// From 0 as the sun or the moon rises to 1 as it sets.
    pub arc: f32,
    pub is_night: bool,
    pub sky: Outlook,
    /// In the viewer's language.
    pub headline: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outlook {
    #[default]
    Clear,
    Cloudy,
    /// With the emoji of what is falling.
    Falling(&'static str),
    Rainbow,
}

pub struct Show {
    pub emoji: &'static str,
    /// In English.
    pub name: &'static str,
    script: fn(&mut Stage, &Studio),
    /// Each sound, and how many tenths of a second into the story it comes.
    cues: &'static [(u8, Sound)],
}

pub static SHOWS: [Show; 5] = [
    Show { emoji: "🐠", name: "Fish Tank", script: fish_tank::script, cues: fish_tank::CUES },
    Show { emoji: "🐰", name: "Bunny Hop", script: bunny_hop::script, cues: bunny_hop::CUES },
    Show { emoji: "🚀", name: "Space Trip", script: space_trip::script, cues: space_trip::CUES },
    Show { emoji: "⛅", name: "Island Weather", script: weather::script, cues: weather::CUES },
    Show { emoji: "💃", name: "Dance Party", script: dance_party::script, cues: dance_party::CUES },
];

impl Show {
    pub fn frame(&self, time_s: f32, studio: &Studio) -> Vec<Mark> {
        let mut stage = Stage { time_s: time_s % STORY_S, marks: Vec::new() };
        (self.script)(&mut stage, studio);
        let dusk = 1.0 - stage.ease(&[(0.0, 0.4), (0.3, 1.0), (STORY_S - 0.4, 1.0), (STORY_S, 0.0)]);
        stage.slab(160.0, 90.0, SCREEN.x, SCREEN.y, 0x1b1433).faint(dusk);
        stage.marks.retain(|mark| mark.opacity > 0.0 && mark.size.y > 0.0);
        stage.marks
    }

    /// Those that come after one moment, up to another.
    pub fn sounds(&self, after_s: f32, until_s: f32) -> impl Iterator<Item = Sound> {
        let times = |cue: u8, by_s: f32| ((by_s - f32::from(cue) / 10.0) / STORY_S).floor();
        self.cues.iter().filter(move |&&(cue, _)| times(cue, until_s) > times(cue, after_s)).map(|&(_, sound)| sound)
    }
}

/// The snow between two channels. Each `seed` gives another.
pub fn static_noise(seed: u32) -> Vec<Mark> {
    let mut stage = Stage { time_s: 0.0, marks: Vec::new() };
    stage.slab(160.0, 90.0, SCREEN.x, SCREEN.y, 0x6d6a80);
    for fleck in 0..900 {
        let roll = |which: u32| stage::scatter(seed.wrapping_mul(4_000).wrapping_add(fleck * 4 + which));
        let grey = [0x2c2940, 0xa9a7bd, 0xeceaf5][fleck as usize % 3];
        stage.slab(320.0 * roll(0), (90.0 * roll(1)).floor() * 2.0 + 1.0, 2.0 + 14.0 * roll(2), 2.0, grey);
    }
    stage.marks
}
