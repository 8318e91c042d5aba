//! What the shop sells to wear or hold. Within a line, each is bought after the one before.

use crate::table::table;

pub struct GearRow {
    /// Its name in profiles, which never changes.
    pub key: &'static str,
    pub name: &'static str,
    pub emoji: &'static str,
    pub line: Line,
    /// In coins.
    pub price: u32,
    /// How many times as fast it makes its wearer: on foot and swimming, skating or flying, by its line.
    pub speed: f32,
    pub weapon: Option<Weapon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Shoes,
    Skates,
    Wings,
    Suit,
    Weapons,
}

impl Line {
    pub const ALL: [Line; 5] = [Line::Shoes, Line::Skates, Line::Wings, Line::Suit, Line::Weapons];

    /// Cheapest first.
    pub fn gear(self) -> impl DoubleEndedIterator<Item = Gear> + Clone {
        Gear::ALL.iter().copied().filter(move |gear| gear.def().line == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weapon {
    /// That one bop takes.
    pub hearts: u8,
    /// Beyond an arm's, in cells.
    pub reach: f32,
    /// How many times over King Grumble feels it.
    pub on_king: u8,
    /// Bops that land before it breaks.
    pub uses: u32,
    /// When, after the start of a swing, it strikes.
    pub lands_ms: u64,
}

impl Weapon {
    /// Every swing takes this long.
    pub const SWING_MS: u64 = 400;
    pub const FIST: Weapon = Weapon { hearts: 1, reach: 0.0, on_king: 1, uses: u32::MAX, lands_ms: 160 };
}

impl Gear {
    pub fn by_key(key: &str) -> Option<Gear> {
        Gear::ALL.iter().copied().find(|gear| gear.def().key == key)
    }
}

const SHOES: GearRow = GearRow { key: "", name: "", emoji: "", line: Line::Shoes, price: 0, speed: 1.0, weapon: None };
const SKATES: GearRow = GearRow { line: Line::Skates, ..SHOES };
const WINGS: GearRow = GearRow { line: Line::Wings, ..SHOES };
const WEAPON: GearRow = GearRow { line: Line::Weapons, ..SHOES };

table! {
    Gear: GearRow {
        BouncySneakers { key: "bouncy_sneakers", name: "Bouncy Sneakers", emoji: "👟", price: 20, speed: 1.2, ..SHOES }
        ZoomySneakers { key: "zoomy_sneakers", name: "Zoomy Sneakers", emoji: "⚡", price: 60, speed: 1.4, ..SHOES }
        RocketBoots { key: "rocket_boots", name: "Rocket Boots", emoji: "🥾", price: 150, speed: 1.65, ..SHOES }
        RollerSkates { key: "roller_skates", name: "Roller Skates", emoji: "🛼", price: 70, speed: 1.5, ..SKATES }
        LightUpSkates { key: "light_up_skates", name: "Light-up Skates", emoji: "✨", price: 180, speed: 1.8, ..SKATES }
        FeatherWings { key: "feather_wings", name: "Feather Wings", emoji: "🪶", price: 30, speed: 1.25, ..WINGS }
        FairyWings { key: "fairy_wings", name: "Fairy Wings", emoji: "🧚", price: 80, speed: 1.5, ..WINGS }
        JetPack { key: "jet_pack", name: "Jet Pack", emoji: "🚀", price: 200, speed: 1.8, ..WINGS }
        FireSuit { key: "fire_suit", name: "Fire Suit", emoji: "🧯", line: Line::Suit, price: 220, ..SHOES }
        FoamSword {
            key: "foam_sword", name: "Foam Sword", emoji: "🗡️", price: 40,
            weapon: Some(Weapon { hearts: 2, reach: 1.0, on_king: 1, uses: 60, lands_ms: 200 }), ..WEAPON
        }
        BubbleBlaster {
            key: "bubble_blaster", name: "Bubble Blaster", emoji: "🫧", price: 100,
            weapon: Some(Weapon { hearts: 2, reach: 3.5, on_king: 1, uses: 80, lands_ms: 140 }), ..WEAPON
        }
        StarHammer {
            key: "star_hammer", name: "Star Hammer", emoji: "🔨", price: 250,
            weapon: Some(Weapon { hearts: 3, reach: 0.6, on_king: 2, uses: 100, lands_ms: 240 }), ..WEAPON
        }
        LavaBlade {
            key: "lava_blade", name: "Lava Blade", emoji: "🔥", price: 400,
            weapon: Some(Weapon { hearts: 4, reach: 1.2, on_king: 3, uses: 120, lands_ms: 200 }), ..WEAPON
        }
        BombRod {
            key: "bomb_rod", name: "Bomb Rod", emoji: "💣", price: 450,
            weapon: Some(Weapon { hearts: 2, reach: 3.7, on_king: 1, uses: 70, lands_ms: 220 }), ..WEAPON
        }
    }
}
