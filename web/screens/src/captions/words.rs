//! What each sound is called. Those that only answer the player's own press or step have no caption.

use isles_art::sound::Sound::{self, *};
use isles_ui::{t, t_as};

pub(super) fn of(sound: Sound) -> Option<(&'static str, &'static str)> {
    Some(match sound {
        Press | Refuse | Step | Hoof | Jump | Thump | Cushion | Swish | Chalk | Static | Card | Whisk => {
            return None;
        }
        Click | Clunk | Paint | Rustle | Dig => ("🧱", t_as("sound", "Building")),
        Pop | Pluck | Burst => ("🫧", t("Pop!")),
        Riffle | Rattle => ("🎲", t("Rattle, rattle")),
        Rumble | Burrow | Drill => ("⛰️", t("Rumbling")),
        Creak | Latch => ("🚪", t("A door")),
        Splash | Sprinkle | Spray | Gurgle => ("💦", t("Splash!")),
        Boing => ("🦘", t("Boing!")),
        TakeOff | Rocket => ("💨", t("Whoosh!")),
        Sparkle | Jewel | Coin | Grow | Clink | Jingle => ("✨", t("Twinkle, twinkle")),
        Chirp => ("💬", t("A message")),
        TaDa | Cheer | Sticker | LevelUp | Fanfare | Right => ("🎉", t("Hooray!")),
        NotQuite => ("🤔", t("Not quite")),
        Shutter => ("📷", t("Click!")),
        Hello => ("👋", t("Hello chime")),
        Goodbye => ("👋", t("Goodbye chime")),
        Munch | Gulp => ("😋", t("Munch, munch")),
        Bump | Bonk => ("💥", t("Bonk!")),
        Fizz | Sizzle => ("🧨", t("Fizzing")),
        Boom | Stomp => ("💥", t("Boom!")),
        Beep | Lap => ("🔔", t("Beep!")),
        Go => ("🏁", t("Go!")),
        Groove => ("🎵", t("Music")),
        Horn(_) => ("📯", t("Honk, honk!")),
        Engine(_) | Mow => ("🚗", t("An engine")),
        Baa => ("🐑", t("Baa!")),
        Moo => ("🐮", t("Moo!")),
        Oink => ("🐷", t("Oink!")),
        Quack | Honk => ("🦆", t("Quack!")),
        Neigh | Whinny => ("🐴", t("Neigh!")),
        Arf | Woof => ("🐶", t("Woof!")),
        Mew | Meow => ("🐱", t("Meow!")),
        Cheep | Tweet | Peep | Hoot | Squawk => ("🐦", t("A bird calls")),
        Buzz | Flitter => ("🪽", t("Wings")),
        Squeak | Eek => ("🎈", t("Squeak!")),
        Snuffle | Trumpet | Hum | Grumble | Blub | Whistle | WhaleSong | Clack | Rawr => ("🐾", t("An animal calls")),
        DragonSnore => ("💤", t("The dragon snores")),
        DragonRumble | DragonHiccup => ("🐲", t("The dragon rumbles")),
        DragonGasp => ("⚠️", t("The dragon breathes in")),
        DragonFire | GhostFire => ("🔥", t("Fire!")),
        BlobMutter | BruiserMutter | SpikyMutter | MosquitoMutter | SpiderMutter | MoleMutter | GhostMutter
        | KnightMutter | GolemMutter | QueenMutter | KingMutter | ClockworkMutter | PlaneMutter | RoyalPlaneMutter
        | Gloat => ("👾", t("A monster grumbles")),
        BlobWarning | BruiserWarning | SpikyWarning | MosquitoWarning | SpiderWarning | MoleWarning | GhostWarning
        | KnightWarning | GolemWarning | QueenWarning | KingWarning | ClockworkWarning | PlaneWarning
        | RoyalPlaneWarning => ("⚠️", t("A monster gets ready")),
    })
}
