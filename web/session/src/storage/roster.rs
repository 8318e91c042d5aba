//! The logins that this device knows, and what it last heard from its keeper.

use isles_net::{PublicKey, Token};
use isles_wire::PlayerId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Roster {
    pub accounts: Vec<Account>,
    /// Who the next page load is. `None` is the guest.
    pub current: Option<PlayerId>,
    /// Whether the keeper lets guests play. `None` if none has ever answered.
    pub guests: Option<bool>,
    pub family_code: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub player: PlayerId,
    pub username: String,
    pub(crate) keeper: PublicKey,
    /// `None` once logged out. Their things stay, unseen, until they log in here again.
    pub(crate) token: Option<Token>,
    pub grown_up: bool,
    pub(crate) approved: bool,
}

impl Roster {
    pub fn account(&mut self, player: Option<PlayerId>) -> Option<&mut Account> {
        self.accounts.iter_mut().find(|account| Some(account.player) == player)
    }

    /// A grown-up is logged out by this, so that no child can tap their way into a grown-up's powers.
    pub fn switch_to(&mut self, player: Option<PlayerId>) {
        self.current = player;
        for grown_up in self.accounts.iter_mut().filter(|one| one.grown_up && Some(one.player) != player) {
            grown_up.token = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_third_version_roster_opens_whole_and_a_grown_up_is_logged_out_by_a_switch() {
        let mut roster: Roster =
            isles_net::json::read(include_bytes!("../../../../fixtures/browser/3/roster.json")).unwrap();
        let logged_in = |roster: &Roster| -> Vec<String> {
            roster.accounts.iter().filter(|one| one.token.is_some()).map(|one| one.username.clone()).collect()
        };
        assert_eq!((logged_in(&roster), roster.guests), (vec!["민지".into(), "Mum".into()], Some(false)));
        roster.switch_to(Some(PlayerId([1; 16])));
        assert_eq!((logged_in(&roster), roster.family_code.as_str()), (vec!["민지".into()], "K7M2QX9A"));
    }
}
