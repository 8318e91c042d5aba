//! Who is playing on this page. Logging in, out or over to a sibling is stored, and then the page loads afresh.

use std::cell::{Cell, RefCell};

use isles_net::errands::Why;
use isles_net::errands::logins::{JoinLogin, LogOut, LoggedIn, LoginExists, MakeLogin, MyStanding, Standing};
use isles_net::{KeeperState, Network};
use isles_profile::Look;
use isles_wire::PlayerId;

use crate::keeping::{AGREED, Agreed};
use crate::storage::Roster;
use crate::{Account, Session, Setback, StorageFailed, browser};

/// Whether this page may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// The keeper has never been heard, and is being dialled.
    Unknown,
    Open,
    NeedsLogin,
    NeedsApproval,
    /// The admin or another tab has ended this page's login or guest: see [`Session::log_out`].
    Ended,
}

/// What has become of a login that the keeper did not let in.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Ended,
    /// It was removed, or this is another keeper. Its things can join a new one, as a guest's do.
    Orphaned,
}

pub(crate) struct Logins {
    roster: RefCell<Roster>,
    /// `None` while the keeper is away.
    standing: RefCell<Option<Standing>>,
    fate: Cell<Option<Fate>>,
}

impl Logins {
    pub fn new(roster: Roster) -> Logins {
        Logins { roster: RefCell::new(roster), standing: RefCell::new(None), fate: Cell::new(None) }
    }
}

impl Session {
    /// The login that this page loaded as.
    pub fn account(&self) -> Option<Account> {
        self.logins.roster.borrow_mut().account(self.shelf.login).cloned()
    }

    pub fn standing(&self) -> Option<Standing> {
        self.logins.standing.borrow().clone()
    }

    pub fn is_orphaned(&self) -> bool {
        self.logins.fate.get() == Some(Fate::Orphaned)
    }

    /// From the last invitation that was opened here. It may be empty.
    pub fn family_code(&self) -> String {
        self.logins.roster.borrow().family_code.clone()
    }

    pub async fn keep_family_code(&self, code: String) {
        // It serves for this page load all the same.
        _ = self.change_roster(Box::new(move |roster| roster.family_code.clone_from(&code))).await;
    }

    /// The others who can be switched to with a tap, each with their username and look.
    pub async fn siblings(&self) -> Vec<(PlayerId, String, Look)> {
        let (roster, keeper) = (self.shelf.roster().await.unwrap_or_default(), self.net.keeper_key());
        // No password will bring back the things of another keeper's login, so those stay within reach.
        let is_at_hand =
            |one: &&Account| one.token.is_some() && !one.grown_up || keeper.is_some_and(|key| key != one.keeper);
        let mut siblings = Vec::new();
        for &Account { player, ref username, .. } in roster.accounts.iter().filter(is_at_hand) {
            if let (Ok(Some(profile)), false) =
                (self.shelf.profile_of(Some(player)).await, Some(player) == self.shelf.login)
            {
                siblings.push((player, username.clone(), profile.look()));
            }
        }
        siblings
    }

    /// Whether there are islands or stickers here that could join a login.
    pub async fn has_things_to_bring(&self) -> bool {
        self.may_bring_things() && (!self.profile().has_done_nothing() || self.shelf.cards().await != Ok(Vec::new()))
    }

    /// Everything that is here becomes the login's.
    pub async fn make_login(&self, wish: &MakeLogin) -> Result<(), Setback> {
        self.keeping.is_paused.set(true);
        let made = self.ask(wish).await.inspect_err(|_| self.keeping.is_paused.set(false))?;
        self.enter(made, true).await
    }

    /// With `bring`, the islands and progress that are here join the login, and the guest starts afresh.
    pub async fn enter(&self, given: LoggedIn, bring: bool) -> Result<(), Setback> {
        self.keeping.is_paused.set(true);
        let entered = self.store_login(given, bring && self.may_bring_things()).await;
        entered.map(|()| browser::reload()).inspect_err(|_| self.keeping.is_paused.set(false))
    }

    /// `None` is the guest, or the way to log in.
    pub async fn switch_to(&self, player: Option<PlayerId>) -> Result<(), StorageFailed> {
        self.change_roster(Box::new(move |roster| roster.switch_to(player))).await?;
        if self.account().is_some_and(|account| account.grown_up) {
            self.end_token().await;
        }
        browser::reload();
        Ok(())
    }

    /// Finds out whether another tab has logged this player out or in afresh, or has joined this guest to a login.
    pub async fn look_for_other_tabs_doings(&self) {
        let (Ok(mut roster), Ok(Some(stored))) =
            (self.shelf.roster().await, self.shelf.profile_of(self.shelf.login).await)
        else {
            return;
        };
        let token = roster.account(self.shelf.login).and_then(|account| account.token);
        if stored.tally() != self.profile().tally() || token != self.account().and_then(|account| account.token) {
            self.logins.fate.set(Some(Fate::Ended));
            self.tell_of_a_change();
        }
    }

    /// It works with the keeper away too. The player's things stay on this device, unseen.
    pub async fn log_out(&self) -> Result<(), StorageFailed> {
        let (login, token) = (self.shelf.login, self.account().and_then(|account| account.token));
        self.end_token().await;
        let forget = move |roster: &mut Roster| {
            // Another tab may have logged in afresh.
            if let Some(account) = roster.account(login).filter(|account| account.token == token) {
                account.token = None;
                roster.current = roster.current.filter(|_| roster.current != login);
            }
        };
        self.change_roster(Box::new(forget)).await.map(|()| browser::reload())
    }

    pub(crate) fn access(&self) -> Access {
        let mut roster = self.logins.roster.borrow_mut();
        let approved = roster.account(self.shelf.login).map(|account| account.approved).filter(|_| !self.is_orphaned());
        match (approved, roster.guests) {
            _ if self.logins.fate.get() == Some(Fate::Ended) => Access::Ended,
            (Some(true), _) | (None, Some(true)) => Access::Open,
            (Some(false), _) => Access::NeedsApproval,
            (None, Some(false)) => Access::NeedsLogin,
            // A page that has never met a keeper may be on a static host, which has none.
            (None, None) if matches!(self.net.keeper(), KeeperState::Away | KeeperState::Outdated) => Access::Open,
            (None, None) => Access::Unknown,
        }
    }

    /// Whether the keeper is here, takes this page for the player whose shelf it has, and lets them play.
    pub(crate) fn is_known_to_the_keeper(&self) -> bool {
        self.access() != Access::Ended
            && self.logins.standing.borrow().as_ref().is_some_and(|standing| match &standing.login {
                Some(login) => login.approved && Some(login.player) == self.shelf.login,
                None => standing.guests && self.shelf.login.is_none(),
            })
    }

    pub(crate) async fn watch_standing(&self) {
        let mut news = self.net.watch(&MyStanding {});
        loop {
            let standing = match news.next().await {
                Err(Why::OldKeeper) => Some(Standing { guests: true, ..Standing::default() }),
                heard => heard.ok(),
            };
            let before = self.logins.standing.replace(standing.clone());
            if let Some(standing) = standing {
                if before.is_none() {
                    self.back_up_now();
                }
                self.share_soon();
                self.take_note_of(standing).await;
            }
            self.tell_of_a_change();
        }
    }

    async fn take_note_of(&self, Standing { guests, login, .. }: Standing) {
        let fate = match self.account().filter(|_| login.is_none()) {
            None => None,
            Some(account) if self.net.keeper_key() != Some(account.keeper) => Some(Fate::Orphaned),
            Some(account) => match self.ask(&LoginExists { player: account.player }).await {
                Ok(_) => Some(Fate::Ended),
                Err(why) => (why == Why::NotFound).then_some(Fate::Orphaned),
            },
        };
        self.logins.fate.set(self.logins.fate.get().filter(|&earlier| earlier == Fate::Ended).or(fate));
        let note = move |roster: &mut Roster| {
            roster.guests = Some(guests);
            if let Some(login) = &login
                && let Some(account) = roster.account(Some(login.player))
            {
                (account.grown_up, account.approved) = (login.grown_up, login.approved);
            }
        };
        // It is only for starting while the keeper is away.
        _ = self.change_roster(Box::new(note)).await;
    }

    /// With the keeper away, forgetting it has to do. One that has ended may have a successor, which must live.
    async fn end_token(&self) {
        if self.standing().is_some_and(|standing| standing.login.is_some()) && self.access() != Access::Ended {
            _ = self.ask(&LogOut {}).await;
        }
    }

    fn may_bring_things(&self) -> bool {
        self.shelf.login.is_none() || self.is_orphaned()
    }

    async fn store_login(&self, given: LoggedIn, bring: bool) -> Result<(), Setback> {
        let LoggedIn { player, token, username, approved, grown_up, name, look } = given;
        let keeper = self.net.keeper_key().ok_or(Why::KeeperAway)?;
        let left_behind = self.shelf.login.filter(|_| bring);
        if bring && left_behind.is_none() {
            self.ask(&JoinLogin { token }).await?;
        }
        let mine = self.shelf.profile_of(self.shelf.login).await.ok().flatten().unwrap_or_else(|| self.profile());
        let stored = self.shelf.profile_of(Some(player)).await?;
        // Such a guest was not asked, and would otherwise turn into a stranger. The login's own look still comes first.
        let is_a_new_guest = self.shelf.login.is_none() && !self.has_things_to_bring().await;
        let mut profile = stored.unwrap_or_else(|| {
            let mut fresh = if bring { mine.clone() } else { mine.roll_beside(self.in_own_words) };
            if is_a_new_guest {
                fresh.take_settings(&mine);
            }
            if is_a_new_guest && mine.has_dressed_up() && !grown_up {
                fresh.name.clone_from(&mine.name);
                fresh.set_look(mine.look());
            }
            fresh
        });
        if bring {
            profile.take_in(&mine, &self.player.to_string());
        }
        profile.name = name.clone().unwrap_or(profile.name);
        look.into_iter().for_each(|look| profile.set_look(look));
        profile.set_part::<Agreed>(AGREED, &(name, look));
        self.shelf.settle_in(player, &profile, bring.then(|| mine.roll_beside(self.in_own_words))).await?;
        let account = Account { player, username, keeper, token: Some(token), grown_up, approved };
        let enrol = move |roster: &mut Roster| {
            roster.accounts.retain(|other| other.player != player && Some(other.player) != left_behind);
            roster.accounts.push(account.clone());
            roster.switch_to(Some(player));
            // Or a child whose time is up could make another login.
            roster.family_code.clear();
        };
        Ok(self.shelf.change_roster(Box::new(enrol)).await?)
    }

    async fn change_roster(&self, change: Box<dyn Fn(&mut Roster)>) -> Result<(), StorageFailed> {
        change(&mut self.logins.roster.borrow_mut());
        self.shelf.change_roster(change).await
    }
}
