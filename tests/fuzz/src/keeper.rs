//! All that passes between a page and the keeper: messages, errands and their answers, signals, and STUN.

use isles_signaling::errands::{
    Errand, Head, authoring::*, caretaker::*, company::*, copies::*, family::*, instances::*, isle::*, logins::*,
    portal::*, ranking::*, reports::*, screen_time::*,
};
use isles_signaling::keys::PublicKey;
use isles_signaling::protocol::{FromKeeper, Signal, ToKeeper, decode, encode};
use isles_signaling::stun;
use serde_json::Value;

const MESSAGES: [&str; 5] = [
    include_str!("../../../fixtures/keeper/v1/to_keeper.jsonl"),
    include_str!("../../../fixtures/keeper/v1/from_keeper.jsonl"),
    include_str!("../../../fixtures/keeper/v1/signals.jsonl"),
    include_str!("../../../fixtures/keeper/v3/to_keeper.jsonl"),
    include_str!("../../../fixtures/keeper/v3/from_keeper.jsonl"),
];
const ERRANDS: [&str; 7] = [
    include_str!("../../../fixtures/keeper/v2/errands.jsonl"),
    include_str!("../../../fixtures/keeper/v3/errands.jsonl"),
    include_str!("../../../fixtures/keeper/v4/errands.jsonl"),
    include_str!("../../../fixtures/keeper/v5/errands.jsonl"),
    include_str!("../../../fixtures/keeper/v6/errands.jsonl"),
    include_str!("../../../fixtures/keeper/v10/errands.jsonl"),
    include_str!("../../../fixtures/keeper/v11/errands.jsonl"),
];
const READERS: &[fn(&[u8])] = &[
    read::<MyStanding>,
    read::<LoginExists>,
    read::<MakeLogin>,
    read::<LogIn>,
    read::<ShowTicket>,
    read::<JoinLogin>,
    read::<NewPassword>,
    read::<LogOut>,
    read::<SharedProfile>,
    read::<SharedGallery>,
    read::<SharedStamps>,
    read::<SharedIsleProgress>,
    read::<RunIsle>,
    read::<KeepIsle>,
    read::<FetchIsle>,
    read::<KeepCopy>,
    read::<MyCopies>,
    read::<Goodbye>,
    read::<KeptDays>,
    read::<FetchCopy>,
    read::<ListIsland>,
    read::<OpenIslands>,
    read::<OnScreen>,
    read::<OtherPlayers>,
    read::<BeListed>,
    read::<Block>,
    read::<Invite>,
    read::<MyInvitations>,
    read::<RankingOf>,
    read::<BeRanked>,
    read::<Report>,
    read::<MyScreenTime>,
    read::<Played>,
    read::<MyFamily>,
    read::<Lock>,
    read::<AddTime>,
    read::<Approve>,
    read::<MakeTicket>,
    read::<BeAlwaysOpen>,
    read::<AnyCaretaker>,
    read::<MyCharges>,
    read::<Wake>,
    read::<SaveDraft>,
    read::<FetchDraft>,
    read::<Publish>,
    read::<SetWorld>,
    read::<SetCover>,
    read::<ResetLink>,
    read::<NameInstance>,
    read::<AllInstances>,
    read::<DeleteInstance>,
    read::<MyWorlds>,
    read::<ShowKey>,
    read::<WildWorlds>,
    read::<WorldPicture>,
    read::<FetchVersion>,
    read::<DeleteSave>,
    read::<Enter>,
    read::<BeInside>,
    read::<KeepSave>,
    read::<FetchSave>,
    read::<InstanceNews>,
    read::<AboutWorld>,
    read::<MySaves>,
    read::<DeleteWorld>,
];

fn read<E: Errand>(bytes: &[u8]) {
    _ = decode::<E>(bytes).map(|errand| encode(&errand));
    _ = decode::<E::Answer>(bytes).map(|answer| encode(&answer));
}

pub fn feed(bytes: &[u8]) {
    let key = PublicKey([2; 32]);
    if let Ok(ToKeeper::Hello { voucher, .. }) = decode(bytes) {
        voucher.player_behind(key);
    }
    if let Ok(FromKeeper::Guest { pass, .. }) = decode(bytes) {
        pass.is_signed_by(key);
    }
    _ = (decode::<Signal>(bytes), decode::<Head>(bytes).map(|head| head.bytes()));
    READERS.iter().for_each(|read| read(bytes));
    stun::answer(bytes, ([192, 0, 2, 1], 50_000).into());
}

pub fn samples() -> Vec<Vec<u8>> {
    let errands =
        ERRANDS.iter().flat_map(|lines| lines.lines()).map(|line| decode::<Value>(line.as_bytes()).expect("JSON"));
    let binding_request = [&[0, 1, 0, 0, 0x21, 0x12, 0xA4, 0x42], [7; 12].as_slice()].concat();
    let messages = MESSAGES.iter().flat_map(|lines| lines.lines()).map(Vec::from);
    messages
        .chain(errands.flat_map(|errand| [encode(&errand["fields"]), encode(&errand["answer"])]))
        .chain([binding_request])
        .collect()
}
