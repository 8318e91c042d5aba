//! What a released page asks, and a released keeper answers, must stay readable.

use isles_signaling::errands::{
    Errand, Why, air::*, authoring::*, caretaker::*, company::*, copies::*, ctb::*, family::*, friend::*, ideas::*,
    instances::*, isle::*, logins::*, portal::*, qr::*, ranking::*, reports::*, screen_time::*,
};
use isles_signaling::protocol::decode;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

fn comes_back_whole<T: Serialize + DeserializeOwned>(sample: &Value) {
    assert_eq!(serde_json::to_value(T::deserialize(sample).unwrap()).unwrap(), *sample);
}

fn check<E: Errand>(sample: &Value) {
    assert_eq!(sample["kind"], E::KIND);
    comes_back_whole::<E>(&sample["fields"]);
    comes_back_whole::<E::Answer>(&sample["answer"]);
}

fn check_all(samples: &str, checks: &[fn(&Value)]) {
    assert_eq!(samples.lines().count(), checks.len());
    samples.lines().zip(checks).for_each(|(line, check)| check(&serde_json::from_str(line).unwrap()));
}

#[test]
fn every_version_2_errand_and_its_answer_are_unchanged() {
    let checks = [
        check::<MyStanding>,
        check::<LoginExists>,
        check::<MakeLogin>,
        check::<LogIn>,
        check::<ShowTicket>,
        check::<JoinLogin>,
        check::<NewPassword>,
        check::<LogOut>,
        check::<SharedProfile>,
        check::<KeepCopy>,
        check::<MyCopies>,
        check::<Goodbye>,
        check::<KeptDays>,
        check::<FetchCopy>,
        check::<ListIsland>,
        check::<OpenIslands>,
        check::<OnScreen>,
        check::<OtherPlayers>,
        check::<BeListed>,
        check::<Block>,
        check::<Invite>,
        check::<MyInvitations>,
        check::<RankingOf>,
        check::<BeRanked>,
        check::<Report>,
        check::<MyScreenTime>,
        check::<Played>,
        check::<MyFamily>,
        check::<Lock>,
        check::<AddTime>,
        check::<Approve>,
        check::<MakeTicket>,
    ];
    check_all(include_str!("../../../fixtures/keeper/v2/errands.jsonl"), &checks);
}

#[test]
fn what_version_3_adds_for_friends_and_the_caretaker_is_unchanged() {
    let checks = [
        check::<BeAlwaysOpen>,
        check::<AnyCaretaker>,
        check::<MyCharges>,
        check::<Wake>,
        check::<KeepCopy>,
        check::<MyCopies>,
    ];
    check_all(include_str!("../../../fixtures/keeper/v3/errands.jsonl"), &checks);
}

#[test]
fn what_version_4_adds_for_galleries_is_unchanged() {
    check_all(
        include_str!("../../../fixtures/keeper/v4/errands.jsonl"),
        &[check::<SharedProfile>, check::<SharedGallery>],
    );
}

#[test]
fn what_version_5_adds_for_the_isle_and_for_quests_is_unchanged() {
    let checks = [
        check::<RunIsle>,
        check::<KeepIsle>,
        check::<FetchIsle>,
        check::<SharedIsleProgress>,
        check::<ListIsland>,
        check::<RankingOf>,
    ];
    check_all(include_str!("../../../fixtures/keeper/v5/errands.jsonl"), &checks);
    assert_eq!(decode(br#"{"kind":"treasure_hunt","chests":2}"#), Ok(isles_wire::Headway::Unknown));
}

#[test]
fn what_version_6_adds_for_worlds_is_unchanged() {
    let checks = [
        check::<SaveDraft>,
        check::<FetchDraft>,
        check::<Publish>,
        check::<SetWorld>,
        check::<SetCover>,
        check::<ResetLink>,
        check::<NameInstance>,
        check::<AllInstances>,
        check::<DeleteInstance>,
        check::<MyWorlds>,
        check::<ShowKey>,
        check::<WildWorlds>,
        check::<WorldPicture>,
        check::<FetchVersion>,
        check::<DeleteSave>,
        check::<Enter>,
        check::<BeInside>,
        check::<KeepSave>,
        check::<FetchSave>,
        check::<InstanceNews>,
        check::<AboutWorld>,
        check::<MySaves>,
        check::<DeleteWorld>,
    ];
    check_all(include_str!("../../../fixtures/keeper/v6/errands.jsonl"), &checks);
}

#[test]
fn what_version_7_adds_for_qr_codes_is_unchanged() {
    check_all(include_str!("../../../fixtures/keeper/v7/errands.jsonl"), &[check::<DrawQr>]);
}

#[test]
fn what_version_8_adds_for_broadcasts_is_unchanged() {
    let checks = [
        check::<WhatsOn>,
        check::<GoLive>,
        check::<OpenStudio>,
        check::<PlayVideo>,
        check::<StillOn>,
        check::<MyAudience>,
        check::<TuneIn>,
        check::<AnswerViewer>,
        check::<TuneOut>,
        check::<GoOffAir>,
        check::<MyStanding>,
    ];
    check_all(include_str!("../../../fixtures/keeper/v8/errands.jsonl"), &checks);
}

#[test]
fn what_version_9_adds_for_the_ai_friend_ideas_and_the_workers_is_unchanged() {
    let checks = [
        check::<FriendCheckIn>,
        check::<CtbCheckIn>,
        check::<FetchIdea>,
        check::<TheOffice>,
        check::<SendIdea>,
        check::<MyIdeas>,
        check::<HeardOfIdea>,
        check::<Report>,
    ];
    check_all(include_str!("../../../fixtures/keeper/v9/errands.jsonl"), &checks);
}

#[test]
fn what_version_10_adds_for_stamps_is_unchanged() {
    let checks = [check::<SharedProfile>, check::<SharedStamps>];
    check_all(include_str!("../../../fixtures/keeper/v10/errands.jsonl"), &checks);
}

#[test]
fn what_version_11_adds_for_a_guests_screen_time_is_unchanged() {
    check_all(include_str!("../../../fixtures/keeper/v11/errands.jsonl"), &[check::<MyScreenTime>, check::<Played>]);
}

#[test]
fn a_broadcast_with_no_proper_video_id_or_name_is_not_believed() {
    for id in ["short", "a-Otter_0421", "../../a?b=c", "a-Otter_é4"] {
        let told = serde_json::json!({ "youtube": { "airing": 1, "id": id, "at": 0 } });
        assert!(serde_json::from_value::<Programme>(told).is_err(), "{id}");
    }
    let is_sound = |name: &str| Sender { airing: Airing(1), name: name.into() }.is_sound();
    assert_eq!(["Mina", "", &"a".repeat(500)].map(is_sound), [true, false, false]);
}

#[test]
fn a_later_keepers_reason_is_taken_for_busy() {
    assert_eq!((decode(br#""wrong_login""#), decode(br#""bath_time""#)), (Ok(Why::WrongLogin), Ok(Why::Busy)));
}
