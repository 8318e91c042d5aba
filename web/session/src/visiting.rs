//! Being a guest on a friend's island.

use isles_net::{CloseReason, NetEvent, VisitError};
use isles_play::Event;
use isles_wire::{Code, LinkId, Millis, Passcode};

use crate::play::Side;
use crate::{Ending, Session, browser};

/// Long enough for a Huge island to come over a poor relay.
const WELCOME_WAIT: Millis = Millis(60_000);

pub(crate) struct Visiting {
    pub code: Code,
    pub link: Option<LinkId>,
    began: Millis,
}

impl Session {
    /// [`Event::Welcomed`] or an [`Ending`] follows.
    pub fn visit(&self, code: Code, passcode: Option<Passcode>) {
        self.leave();
        self.begin(Side::Guest(Visiting { code, link: None, began: browser::now() }), passcode);
        self.net.visit(code);
    }

    pub(crate) fn hear_as_guest(&self, event: NetEvent) {
        let mut again = None;
        let ending = self.with_play(|play| {
            let Side::Guest(visiting) = &mut play.side else { return None };
            match event {
                NetEvent::Joined { link } => visiting.link = Some(link),
                NetEvent::VisitFailed(why) => return Some(Ending::NoWayIn(why)),
                NetEvent::Message { bytes, .. } => {
                    return play.replica.receive(browser::now(), &bytes).err().map(|_| Ending::Garbled);
                }
                NetEvent::Closed { why: CloseReason::FellBehind, .. } => again = Some(visiting.code),
                NetEvent::Closed { why, .. } => {
                    // A host that turns a guest away says why just before it closes the link.
                    let said = play.replica.take_events().into_iter().find_map(|event| match event {
                        Event::TurnedAway(why) => Some(Ending::TurnedAway(why)),
                        _ => None,
                    });
                    return Some(said.unwrap_or_else(|| ending_for(why)));
                }
                NetEvent::Keeper(_) | NetEvent::Hosting { .. } | NetEvent::CodeLost | NetEvent::GuestArrived { .. } => {
                }
            }
            None
        });
        if let Some(code) = again {
            self.visit(code, None);
        }
        self.finish(ending.flatten());
    }

    pub(crate) fn tick_visiting(&self) {
        let waited_in_vain = self.with_play(|play| {
            matches!(&play.side, Side::Guest(visiting) if browser::now().since(visiting.began) > WELCOME_WAIT)
                && play.replica.view().is_none()
        });
        self.finish((waited_in_vain == Some(true)).then_some(Ending::NoWayIn(VisitError::HostSilent)));
    }

    fn finish(&self, ending: Option<Ending>) {
        let news = ending.map(|ending| self.end(ending));
        self.news.borrow_mut().extend(news);
    }
}

fn ending_for(why: CloseReason) -> Ending {
    match why {
        CloseReason::Goodbye => Ending::HostLeft,
        CloseReason::Silent | CloseReason::FellBehind => Ending::LinkLost,
        CloseReason::Junk => Ending::Garbled,
    }
}
