//! The boards, which anyone may watch.

use isles_signaling::errands::ranking::{BeRanked, Ranking, RankingOf};
use isles_signaling::errands::{Done, Why};

use super::{Call, Routes};
use crate::presence::Topic;
use crate::records::{logins, require, scores};

pub fn register(routes: &mut Routes) {
    routes.watched(Topic::Ranking, |db, _, caller, RankingOf { board }| {
        Ok(Ranking { rows: scores::ranking(db, &board, caller.login)? })
    });
    routes.on(|Call { state, caller, .. }, BeRanked { on }| async move {
        let player = caller.logged_in()?;
        let is_kept_out = state.db(move |db, _| logins::get(db, player)).await?.kept_unranked;
        require(!(on && is_kept_out), Why::NotAllowed)?;
        state.change_login(player, move |login| login.ranked = on && !login.kept_unranked).await.map(|()| Done {})
    });
}
