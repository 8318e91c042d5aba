//! Ready-made builds. Each is drawn with its front towards +z, and `y` 0 just above the ground.

mod buildings;
mod gardens;
mod ornaments;
mod tents;
mod town;

use glam::IVec3;
use isles_catalog::{Cell, Facing};
use serde::{Deserialize, Serialize};

use crate::sketch::{Sketch, turn};

/// A row's place in the table. Profiles name stamps by [`Stamp::key`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stamp {
    CozyHouse,
    CastleTower,
    BigTree,
    Pine,
    Fountain,
    BouncyCastle,
    CircusTent,
    CampingTent,
    Bridge,
    Rainbow,
    Heart,
    Star,
    Snowman,
    SailBoat,
    LampPost,
    FlowerGarden,
    VegetablePatch,
    Pyramid,
    Picnic,
    TeaParty,
    VideoArcade,
    School,
    CookingSchool,
    Office,
}

struct Row {
    stamp: Stamp,
    key: &'static str,
    name: &'static str,
    /// How far behind the tapped cell its middle goes, so that it does not land on whoever tapped.
    set_back: i32,
    draw: fn(&mut Sketch),
}

const ROWS: [Row; 24] = {
    use Stamp::*;
    [
        Row { stamp: CozyHouse, key: "cozy_house", name: "Cozy House", set_back: 4, draw: buildings::house },
        Row { stamp: CastleTower, key: "castle_tower", name: "Castle Tower", set_back: 4, draw: buildings::tower },
        Row { stamp: BigTree, key: "big_tree", name: "Big Tree", set_back: 1, draw: gardens::big_tree },
        Row { stamp: Pine, key: "pine", name: "Pine", set_back: 1, draw: gardens::pine },
        Row { stamp: Fountain, key: "fountain", name: "Fountain", set_back: 4, draw: gardens::fountain },
        Row { stamp: BouncyCastle, key: "bouncy_castle", name: "Bouncy Castle", set_back: 5, draw: buildings::bouncy },
        Row { stamp: CircusTent, key: "circus_tent", name: "Circus Tent", set_back: 11, draw: tents::circus },
        Row { stamp: CampingTent, key: "camping_tent", name: "Camping Tent", set_back: 7, draw: tents::camping },
        Row { stamp: Bridge, key: "bridge", name: "Bridge", set_back: 6, draw: buildings::bridge },
        Row { stamp: Rainbow, key: "rainbow", name: "Rainbow", set_back: 0, draw: ornaments::rainbow },
        Row { stamp: Heart, key: "heart", name: "Heart", set_back: 0, draw: ornaments::heart },
        Row { stamp: Star, key: "star", name: "Star", set_back: 0, draw: ornaments::star },
        Row { stamp: Snowman, key: "snowman", name: "Snowman", set_back: 3, draw: ornaments::snowman },
        Row { stamp: SailBoat, key: "sail_boat", name: "Sail Boat", set_back: 2, draw: ornaments::boat },
        Row { stamp: LampPost, key: "lamp_post", name: "Lamp Post", set_back: 0, draw: ornaments::lamp_post },
        Row { stamp: FlowerGarden, key: "flower_garden", name: "Flower Garden", set_back: 4, draw: gardens::flowers },
        Row {
            stamp: VegetablePatch,
            key: "vegetable_patch",
            name: "Vegetable Patch",
            set_back: 3,
            draw: gardens::patch,
        },
        Row { stamp: Pyramid, key: "pyramid", name: "Pyramid", set_back: 6, draw: buildings::pyramid },
        Row { stamp: Picnic, key: "picnic", name: "Picnic", set_back: 3, draw: gardens::picnic },
        Row { stamp: TeaParty, key: "tea_party", name: "Tea Party", set_back: 3, draw: gardens::tea_party },
        Row { stamp: VideoArcade, key: "video_arcade", name: "Video Arcade", set_back: 5, draw: town::arcade },
        Row { stamp: School, key: "school", name: "School", set_back: 6, draw: town::school },
        Row { stamp: CookingSchool, key: "cooking_school", name: "Cooking School", set_back: 5, draw: town::cooking },
        Row { stamp: Office, key: "office", name: "Office", set_back: 4, draw: buildings::office },
    ]
};

impl Stamp {
    /// In toy box order.
    pub const ALL: [Stamp; ROWS.len()] = {
        let mut all = [Stamp::CozyHouse; ROWS.len()];
        let mut place = 0;
        while place < all.len() {
            assert!(ROWS[place].stamp as usize == place, "the rows are in the enum's order");
            all[place] = ROWS[place].stamp;
            place += 1;
        }
        all
    };

    pub fn key(self) -> &'static str {
        ROWS[self as usize].key
    }

    /// Its name for players, in English.
    pub fn name(self) -> &'static str {
        ROWS[self as usize].name
    }

    /// Each cell once, counted from the one above the tapped cell. Air hollows out whatever is there.
    pub fn cells(self, front: Facing) -> Vec<(IVec3, Cell)> {
        let mut sketch = Sketch::default();
        self.draw(&mut sketch);
        let back = turn([0, 0, -ROWS[self as usize].set_back], front);
        sketch.turned(front).map(|(at, cell)| (at + back, cell)).collect()
    }

    pub(crate) fn draw(self, sketch: &mut Sketch) {
        (ROWS[self as usize].draw)(sketch);
    }
}
