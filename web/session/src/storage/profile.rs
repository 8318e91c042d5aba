//! A player's profile, as the browser's database holds it.

use isles_island::names;
use isles_net::json;
use isles_profile::{Gallery, Look, Outfit, Progress, Realm, StampBox};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::CopyKey;
use crate::browser::{random, roll};

const TALLY: &str = "tally";
const FIGURE: &str = "figure";
const GALLERY: &str = "gallery";
const STAMPS: &str = "stamps";
const ISLE_OUTFIT: &str = "isle_outfit";

fn progress_part(realm: Realm) -> &'static str {
    match realm {
        Realm::Build => "progress",
        Realm::Isle => "isle_progress",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The secret that this device's key, and so its player's id, comes from.
    device_seed: [u8; 32],
    pub name: String,
    /// The look that they were dealt, which stands until they choose one.
    look: u32,
    /// Block keys. Empty until the player changes it.
    #[serde(default)]
    pub hotbar: Vec<String>,
    /// Each feature's own part. Those of a later build are written back as they came.
    #[serde(flatten)]
    others: Map<String, Value>,
}

impl Profile {
    pub(crate) fn roll() -> Profile {
        Profile {
            device_seed: random(),
            name: names::for_player(roll()),
            look: roll() as u32,
            hotbar: Vec::new(),
            others: Map::new(),
        }
    }

    /// Another player's, on the same device.
    pub(crate) fn roll_beside(&self, in_own_words: fn(&str) -> String) -> Profile {
        let mut fresh = Profile { device_seed: self.device_seed, ..Profile::roll() };
        fresh.name = in_own_words(&fresh.name);
        fresh.set_part(TALLY, &CopyKey::draw().0);
        fresh
    }

    /// What its totals are filed under. A device's first profile has none, and uses the device's id.
    pub(crate) fn tally(&self) -> Option<String> {
        self.part(TALLY)
    }

    /// `None` if it is missing, or makes no sense.
    pub fn part<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        json::from_tree(self.others.get(name)?).ok()
    }

    pub fn set_part<T: Serialize>(&mut self, name: &str, part: &T) {
        self.others.insert(name.to_owned(), serde_json::to_value(part).expect("a part is plain JSON"));
    }

    pub fn look(&self) -> Look {
        self.part(FIGURE).map_or(Look::rolled(self.look), Look::tidied)
    }

    pub fn set_look(&mut self, look: Look) {
        self.set_part(FIGURE, &look.tidied());
    }

    /// With the gear that was last put on in that realm.
    pub fn look_in(&self, realm: Realm) -> Look {
        match realm {
            Realm::Build => self.look(),
            Realm::Isle => Look { outfit: self.part(ISLE_OUTFIT).unwrap_or_default(), ..self.look() },
        }
    }

    pub fn wear(&mut self, realm: Realm, outfit: Outfit) {
        match realm {
            Realm::Build => self.set_look(Look { outfit, ..self.look() }),
            Realm::Isle => self.set_part(ISLE_OUTFIT, &outfit),
        }
    }

    pub fn progress(&self, realm: Realm) -> Progress {
        self.part(progress_part(realm)).unwrap_or_default()
    }

    pub fn set_progress(&mut self, realm: Realm, progress: &Progress) {
        self.set_part(progress_part(realm), progress);
    }

    pub(crate) fn has_done_nothing(&self) -> bool {
        Realm::ALL.iter().all(|&realm| self.progress(realm).is_empty())
    }

    pub(crate) fn has_dressed_up(&self) -> bool {
        self.look() != Look::rolled(self.look)
    }

    /// From a guest who has done nothing, so that all its parts but these are settings.
    pub(crate) fn take_settings(&mut self, guest: &Profile) {
        let is_a_setting = |name: &str| {
            ![TALLY, GALLERY, STAMPS, FIGURE, ISLE_OUTFIT].contains(&name)
                && Realm::ALL.iter().all(|&realm| name != progress_part(realm))
        };
        let settings = guest.others.iter().filter(|(name, _)| is_a_setting(name));
        self.others.extend(settings.map(|(name, part)| (name.clone(), part.clone())));
    }

    /// Takes in what a guest, or a login that the keeper no longer knows, has done and drawn.
    pub(crate) fn take_in(&mut self, other: &Profile, others_id: &str) {
        for realm in Realm::ALL {
            let mut progress = self.progress(realm).done_here();
            progress.merge(&other.progress(realm).taken_over(others_id));
            self.set_progress(realm, &progress);
        }
        self.add_to_gallery(&other.gallery());
        self.add_to_stamps(&other.stamps());
    }

    pub fn gallery(&self) -> Gallery {
        self.part(GALLERY).unwrap_or_default()
    }

    /// Merges it with what is here, so nothing that another tab or device has done is lost.
    pub fn add_to_gallery(&mut self, other: &Gallery) {
        let mut gallery = self.gallery();
        gallery.merge(other);
        if gallery != self.gallery() {
            self.set_part(GALLERY, &gallery);
        }
    }

    pub fn stamps(&self) -> StampBox {
        self.part(STAMPS).unwrap_or_default()
    }

    /// As [`Profile::add_to_gallery`].
    pub fn add_to_stamps(&mut self, other: &StampBox) {
        let mut stamps = self.stamps();
        stamps.merge(other);
        if stamps != self.stamps() {
            self.set_part(STAMPS, &stamps);
        }
    }

    /// Makes the changes that took `before` to `after`, and keeps whatever else another tab has done meanwhile.
    pub(super) fn catch_up(&mut self, before: &Profile, after: &Profile) {
        if after.name != before.name {
            self.name.clone_from(&after.name);
        }
        if after.hotbar != before.hotbar {
            self.hotbar.clone_from(&after.hotbar);
        }
        for (name, part) in after.others.iter().filter(|&(name, part)| before.others.get(name) != Some(part)) {
            if name == GALLERY {
                self.add_to_gallery(&after.gallery());
            } else if name == STAMPS {
                self.add_to_stamps(&after.stamps());
            } else if let Some(realm) = Realm::ALL.into_iter().find(|&realm| name == progress_part(realm)) {
                let mut progress = self.progress(realm);
                progress.add_between(&before.progress(realm), &after.progress(realm));
                self.set_progress(realm, &progress);
            } else {
                self.others.insert(name.clone(), part.clone());
            }
        }
    }

    pub(crate) fn device_seed(&self) -> [u8; 32] {
        self.device_seed
    }

    pub(super) fn read(json: &str) -> Option<Profile> {
        json::read(json.as_bytes()).ok()
    }

    pub(super) fn write(&self) -> String {
        serde_json::to_string(self).expect("a profile is plain JSON")
    }
}

#[cfg(test)]
mod tests {
    use isles_catalog::{CapsuleToy, Count, Gear, Item};
    use isles_net::errands::copies::Goodbye;
    use isles_profile::Tally;
    use isles_profile::drawing::Drawing;
    use isles_wire::PlayerId;

    use super::*;
    use crate::keeping::{AGREED, Agreed};
    use crate::storage::Card;

    const PROFILE_1: &str = include_str!("../../../../fixtures/browser/1/profile.json");

    #[test]
    fn a_first_version_profile_opens_whole() {
        let profile = Profile::read(PROFILE_1).unwrap();
        assert_eq!((profile.name.as_str(), profile.look, profile.device_seed[31]), ("하늘 Otter", 20_261_225, 32));
        assert_eq!(profile.hotbar[..2], ["brick_teal", "lamp"]);
    }

    #[test]
    fn a_second_version_profile_opens_whole() {
        let profile = Profile::read(include_str!("../../../../fixtures/browser/2/profile.json")).unwrap();
        let (look, progress) = (profile.look(), profile.progress(Realm::Build));
        assert_eq!(
            (look.species.into(), look.hat.into(), look.face.into(), look.skin),
            ("grown_up", "crown", "glasses", 4)
        );
        assert_eq!((progress.xp(), progress.in_basket(Item::Carrot)), (120 + 2 + 3 * 25, 5));
        assert_eq!((profile.part("music"), profile.part("auto_hop")), (Some(20), Some(false)));
    }

    #[test]
    fn a_third_version_profile_card_and_unsent_deletion_open_whole() {
        let profile = Profile::read(include_str!("../../../../fixtures/browser/3/profile.json")).unwrap();
        assert_eq!(
            (profile.tally().as_deref(), profile.progress(Realm::Build).count(Count::Steps)),
            (Some("0123456789abcdef"), 1240)
        );
        assert_eq!(profile.part::<Agreed>(AGREED), Some((Some(profile.name.clone()), Some(profile.look()))));
        let card = Card::read(include_str!("../../../../fixtures/browser/3/card.json"));
        let goodbyes: Vec<Goodbye> =
            json::read(include_bytes!("../../../../fixtures/browser/3/goodbyes.json")).unwrap();
        assert_eq!((card.login, card.versions.as_ref()), (Some(PlayerId([1; 16])), Some(&goodbyes[0].versions)));
        assert_eq!(goodbyes[0].versions.0, [(7, 120), ((1 << 63) + 5, 3)]);
    }

    #[test]
    fn a_later_builds_profile_fields_are_written_back() {
        let later = PROFILE_1.replacen('{', r#"{"pet": {"kind": "puppy"},"#, 1);
        let written: Value = serde_json::from_str(&Profile::read(&later).unwrap().write()).unwrap();
        assert_eq!(written["pet"]["kind"], "puppy");
    }

    #[test]
    fn two_tabs_each_add_their_own_play_and_choices_to_the_stored_profile() {
        let before = Profile::read(PROFILE_1).unwrap();
        let played = |steps, setting| {
            let (mut tab, mut progress) = (before.clone(), before.progress(Realm::Build));
            progress.earn("this device", Tally::Did(Count::Steps), steps);
            tab.set_progress(Realm::Build, &progress);
            tab.set_part(setting, &7);
            tab
        };
        let mut stored = played(30, "music");
        stored.catch_up(&before, &played(12, "sound"));
        assert_eq!(stored.progress(Realm::Build).count(Count::Steps), 42);
        assert_eq!((stored.part("music"), stored.part("sound")), (Some(7), Some(7)));
    }

    #[test]
    fn the_fifth_versions_sample_profile_has_its_pet() {
        let profile: Profile = json::read(include_bytes!("../../../../fixtures/browser/5/profile.json")).unwrap();
        let pet = profile.look().pet;
        assert_eq!((pet.kind, pet.coat, pet.name.as_str()), (isles_profile::PetKind::BabyDragon, 3, "Ziggy 🔥"));
    }

    #[test]
    fn the_sixth_versions_sample_profile_has_its_coins_jewels_and_gear() {
        let profile = Profile::read(include_str!("../../../../fixtures/browser/6/profile.json")).unwrap();
        let (progress, gear) = (profile.progress(Realm::Build), [Gear::BouncySneakers, Gear::FoamSword]);
        assert_eq!(profile.look().outfit.all().collect::<Vec<_>>(), gear);
        assert!(gear.iter().all(|&gear| progress.owns(gear)));
        assert_eq!((progress.coins(), progress.in_basket(Item::Ruby), progress.wear(Gear::FoamSword)), (93, 2, 10));
    }

    #[test]
    fn the_tenth_versions_sample_profile_has_its_stamp_and_two_tabs_both_add_to_the_box() {
        let before = Profile::read(include_str!("../../../../fixtures/browser/10/profile.json")).unwrap();
        let with = |name| {
            let (mut tab, mut stamps) = (before.clone(), before.stamps());
            stamps.keep(name, name).unwrap();
            tab.add_to_stamps(&stamps);
            tab
        };
        let mut stored = with("Barn");
        stored.catch_up(&before, &with("Boat"));
        let mut names: Vec<String> = stored.stamps().stamps().map(|stamp| stamp.name.clone()).collect();
        names.sort();
        assert_eq!(names, ["Barn", "Boat", "하늘 Throne"]);
    }

    #[test]
    fn the_seventh_versions_sample_profile_has_its_toys_and_its_gallery_which_two_tabs_both_add_to() {
        let before = Profile::read(include_str!("../../../../fixtures/browser/7/profile.json")).unwrap();
        assert_eq!(
            [CapsuleToy::Dino, CapsuleToy::GoldenDragon].map(|toy| before.progress(Realm::Build).toys(toy)),
            [2, 1]
        );
        let with = |text| {
            let (mut tab, mut gallery) = (before.clone(), before.gallery());
            gallery.hang(&Drawing::from_text(text).unwrap());
            tab.add_to_gallery(&gallery);
            tab
        };
        let mut stored = with("d3072");
        stored.catch_up(&before, &with("e3072"));
        let mut texts: Vec<String> = stored.gallery().drawings().iter().map(Drawing::to_text).collect();
        texts.sort();
        assert_eq!(texts, ["d3072", "e3072", "h1000e24bh1023f1024"]);
    }
}
