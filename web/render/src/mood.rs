//! The colours of sky, sea and light, for an hour, a weather and a kind of island.

use std::f32::consts::PI;

use glam::Vec3;
use isles_catalog::rgb;
use isles_island::sky::{DAWN_HOUR, DUSK_HOUR, Weather};
use isles_terrain::Kind;

use crate::Sky;

/// In the order of the shaders' `Frame` block: horizon, low sky, zenith; far sea, deep sea, shallows;
/// the sky's light, the sun's; a cloud's top and its underside.
type Palette = [u32; COLOURS];
pub(crate) const COLOURS: usize = 10;
pub(crate) const FAR_SEA: usize = 3;
pub(crate) const DEEP_SEA: usize = 4;
const SKY_LIGHT: usize = 6;
const SUN_LIGHT: usize = 7;

const SUNNY: Palette =
    [0xccf0ff, 0x87d1ff, 0x3d94fa, 0x80cffa, 0x219eeb, 0x33dbf5, 0xcfd4e6, 0x453b1c, 0xffffff, 0xd5e4fa];
const SNOWY: Palette =
    [0xe9f3ff, 0xa9d2fb, 0x5f9ff0, 0x9cc8f0, 0x2b7fd4, 0x6fd3f2, 0xc9d3ea, 0x382f16, 0xffffff, 0xd3def5];
const CANDY: Palette =
    [0xfff0e6, 0xffc7e8, 0xb49cf7, 0xb5f0ee, 0x3fcfd6, 0x8af5dc, 0xd6cfe6, 0x3a331f, 0xfff5fc, 0xffb8e0];
const EMBER: Palette =
    [0xffe6ad, 0xffbf94, 0x7fa6f0, 0xffb347, 0x219eeb, 0x33dbf5, 0xe3d6de, 0x4d3d1c, 0xfff8ec, 0xffc4a8];
const DAWN: Palette =
    [0xffe3a8, 0xffb3b8, 0x7d8fe8, 0xf5c4b8, 0x5a8fdb, 0x6fc9e6, 0xc4b3cc, 0x57381a, 0xfff0d6, 0xf2a8c2];
const DUSK: Palette =
    [0xffc970, 0xff8f8a, 0x6a62c9, 0xf7a98c, 0x5c74c9, 0x70b3d9, 0xc2a3b5, 0x66380f, 0xffd9a8, 0xd986b0];
const NIGHT: Palette =
    [0x4a57a8, 0x27327f, 0x111852, 0x33479c, 0x173785, 0x2470b0, 0x6a78b8, 0x171c24, 0x7380c4, 0x3f4a94];
/// Snow is all one colour, so its shape must come from a strong moon and deep shade.
const SNOWY_NIGHT: Palette =
    [0x3f66a8, 0x1c2f73, 0x0a1140, 0x213a80, 0x102a6b, 0x2470b0, 0x5863a8, 0x74734e, 0x9fb0e0, 0x3a4687];
const CANDY_NIGHT: Palette =
    [0x9159b8, 0x4d3391, 0x21165c, 0x5f52ad, 0x2a4d99, 0x3f8ab8, 0x8075ba, 0x1a1a24, 0xb08ad6, 0x6b4aa3];
const EMBER_NIGHT: Palette =
    [0xe06a4a, 0x642f75, 0x1c1650, 0xf7662b, 0x173785, 0x2470b0, 0x9c8cbf, 0x1f1a1f, 0x8f6fad, 0xc9665e];

/// How quickly one mood gives way to the next.
const EASING_PER_S: f32 = 0.7;
/// Both stay low, since the camera mostly looks down.
const SUN_HEIGHT: f32 = 0.34;
const MOON_HEIGHT: f32 = 0.13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mood {
    pub(crate) colours: [Vec3; COLOURS],
    /// Towards their discs.
    pub sun: Vec3,
    pub moon: Vec3,
    /// These run from 0 to 1.
    pub night: f32,
    pub overcast: f32,
    pub wet: f32,
    pub rainbow: f32,
}

impl Mood {
    pub fn of(Sky { hour, weather, climate }: Sky) -> Mood {
        let night = ramp(hour, DUSK_HOUR - 0.5, DUSK_HOUR + 1.3) + 1.0 - ramp(hour, DAWN_HOUR - 1.4, DAWN_HOUR + 0.4);
        let around = |peak: f32| 1.0 - ramp((hour - peak).abs(), 0.3, 1.8);
        let (by_day, by_night) = match climate {
            Kind::Sunny | Kind::Flat | Kind::FunPark | Kind::Racing => (&SUNNY, &NIGHT),
            Kind::Snowy => (&SNOWY, &SNOWY_NIGHT),
            Kind::Candy => (&CANDY, &CANDY_NIGHT),
            Kind::Volcano => (&EMBER, &EMBER_NIGHT),
        };
        let overcast = match weather {
            Weather::Clear | Weather::Rainbow => 0.0,
            Weather::Cloudy => 0.65,
            Weather::Wet => 1.0,
        };
        let colours = std::array::from_fn(|index| {
            let of = |palette: &Palette| Vec3::from(rgb(palette[index]).map(f32::from)) / 255.0;
            let plain = of(by_day).lerp(of(by_night), night);
            let colour = plain.lerp(of(&DAWN), around(DAWN_HOUR + 0.3)).lerp(of(&DUSK), around(DUSK_HOUR - 0.6));
            let grey = Vec3::new(0.88, 0.94, 1.05) * colour.dot(Vec3::new(0.3, 0.5, 0.2));
            match index {
                FAR_SEA if climate.is_scorching() => plain,
                // Cloud spreads the sun's light over the whole sky.
                SKY_LIGHT => colour * (1.0 + overcast * Vec3::new(0.16, 0.13, 0.06)),
                SUN_LIGHT => {
                    colour * (1.0 - overcast * if climate == Kind::Snowy { 0.85 - 0.55 * night } else { 0.85 })
                }
                // Sprinkles are a treat, and need no gloom.
                _ => colour.lerp(grey, overcast * if climate == Kind::Candy { 0.25 } else { 0.72 }),
            }
        });
        let through_day = (hour - DAWN_HOUR) / (DUSK_HOUR - DAWN_HOUR);
        let through_night = ((hour + 12.0) % 24.0 + 12.0 - DUSK_HOUR) / (24.0 + DAWN_HOUR - DUSK_HOUR);
        Mood {
            colours,
            // The sun passes behind a newcomer, where the light comes from, and the moon in front.
            sun: on_arc(through_day, 0.7 + 4.9 * through_day, SUN_HEIGHT),
            moon: on_arc(through_night, 1.6 * (through_night - 0.4), MOON_HEIGHT),
            night,
            overcast,
            wet: f32::from(weather == Weather::Wet),
            rainbow: f32::from(weather == Weather::Rainbow),
        }
    }

    pub fn ease_towards(&mut self, target: &Mood, dt_s: f32) {
        let share = 1.0 - (-EASING_PER_S * dt_s).exp();
        self.colours.iter_mut().zip(target.colours).for_each(|(colour, target)| *colour = colour.lerp(target, share));
        (self.sun, self.moon) = (self.sun.lerp(target.sun, share), self.moon.lerp(target.moon, share));
        for (amount, target) in [
            (&mut self.night, target.night),
            (&mut self.overcast, target.overcast),
            (&mut self.wet, target.wet),
            (&mut self.rainbow, target.rainbow),
        ] {
            // It must arrive, so that the shaders can skip what is not there.
            *amount = if (target - *amount).abs() < 0.002 { target } else { *amount + (target - *amount) * share };
        }
    }

    pub fn horizon(&self) -> Vec3 {
        self.colours[0]
    }

    /// What the sun or the moon adds where it shines.
    pub fn direct_light(&self) -> Vec3 {
        self.colours[SUN_LIGHT]
    }

    /// On open ground, in the shade.
    pub fn light(&self) -> Vec3 {
        self.colours[SKY_LIGHT]
    }
}

/// Above the horizon while `through` is between 0 and 1.
fn on_arc(through: f32, yaw: f32, height: f32) -> Vec3 {
    let rise = if (0.0..1.0).contains(&through) { (through * PI).sin() * height } else { 0.5 - (through - 0.5).abs() };
    Vec3::new(yaw.sin(), rise, yaw.cos()).normalize()
}

fn ramp(value: f32, from: f32, to: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
