//! The boards, which anyone may watch.

use isles_signaling::errands::Done;
use isles_signaling::errands::ranking::{BeRanked, Ranking, RankingOf};

use super::{Call, Routes};
use crate::presence::Topic;
use crate::records::scores;

pub fn register(routes: &mut Routes) {
    routes.watched(Topic::Ranking, |db, _, caller, RankingOf { board }| {
        Ok(Ranking { rows: scores::ranking(db, &board, caller.login)? })
    });
    routes.on(|Call { state, caller, .. }, BeRanked { on }| async move {
        state.change_login(caller.logged_in()?, move |login| login.ranked = on).await.map(|()| Done {})
    });
}
