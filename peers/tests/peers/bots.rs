//! A crowd of bots.

use isles_catalog::BlockId;
use isles_features::player_limit::PlayerLimit;
use isles_island::players::Player;
use isles_peers::bots::{self, Crowd};
use isles_signaling::errands::copies::MyCopies;

use crate::village::*;

#[test]
fn thirty_one_join_at_once_and_build_and_one_of_them_takes_over_and_hands_in_a_copy() {
    let mut village = Village::new();
    let (mina, code) = village.host();
    village.send(mina, &PlayerLimit(32));
    let (reach, crowd) = (village.reach(), Crowd { code, passcode: None, count: 31 });
    let bots = Running::start(async move |stop| bots::run(reach, crowd, |_| {}, stop).await);
    let players = |child: &Child| child.island().map(|island| island.rows::<Player>().len());
    village.until("a full island", |children| players(&children[mina]) == Some(32) && children[mina].has_heir());
    village.until("a brick", |children| {
        children[mina].island().unwrap().grid().cells().iter().any(|cell| cell.block() == BlockId::BRICK_BLUE)
    });

    village.leave(mina);
    village.until_answer(mina, &MyCopies {}, |kept| kept.latest.iter().any(|it| it.by_friends));
    let back = village.visit(OWNER, code, None);
    village.until("everyone to be back", |children| players(&children[back]) == Some(32));
    assert_eq!(bots.stop(), Ok(()));
}
