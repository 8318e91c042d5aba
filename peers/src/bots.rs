//! `isles bots`: a crowd for load tests. Each joins as a page would, and can inherit the island as a page would.

use std::pin::pin;
use std::rc::Rc;
use std::task::Context;

use isles_play::{Ending, Stay, Ticket, Traveller, Turn, bot};
use isles_profile::Look;
use isles_signaling::{Client, DeviceKey, Route, VisitError};
use isles_wire::{Code, Millis, Passcode};

use crate::custody::Custody;
use crate::pace::roll;
use crate::platform::Native;
use crate::{Beat, Pace, Reach, random};

const LAST_COPY_TIME: Millis = Millis(5_000);

pub struct Crowd {
    pub code: Code,
    pub passcode: Option<Passcode>,
    pub count: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Headcount {
    pub playing: usize,
    pub direct: usize,
}

struct Bot {
    number: u32,
    ticks: u64,
    client: Client,
    stay: Stay,
    custody: Option<Custody>,
}

/// Until `stop`, or until one of them is turned away or loses the island. An error is a sentence.
pub async fn run(
    reach: Reach,
    crowd: Crowd,
    mut report: impl FnMut(Headcount),
    stop: impl Future,
) -> Result<(), String> {
    let (mut pace, mut stop, rules) = (Pace::default(), pin!(stop), isles_play::rules());
    let join = |number: u32| {
        let (device, name) = (DeviceKey::from_seed(random()), format!("Bot {number}"));
        let mut client = Client::new(Box::new(Native { reach: reach.clone(), offers: true }), &device, None, &name);
        let traveller =
            Traveller { player: device.player(), name, look: Look::surprising(roll()), ticket: Ticket(roll()) };
        let stay = Stay::visit(Millis(0), Rc::clone(&rules), (crowd.code, crowd.passcode), traveller, &mut client);
        Bot { number, ticks: 0, client, stay, custody: None }
    };
    let (mut bots, mut reported) = ((1..=crowd.count.into()).map(join).collect::<Vec<_>>(), Headcount::default());
    let playing = pace.until(|cx, beat| {
        if let Some((number, ending)) = bots.iter_mut().find_map(|bot| Some((bot.number, bot.turn(cx, beat, false)?))) {
            return Some(Err(format!("Bot {number} cannot play: {}.", in_words(&ending))));
        }
        let playing = bots.iter().filter(|bot| bot.stay.replica.view().is_some() && bot.stay.waiting().is_none());
        let headcount =
            Headcount { playing: playing.clone().count(), direct: playing.filter(|bot| bot.is_direct()).count() };
        if std::mem::replace(&mut reported, headcount) != headcount {
            report(headcount);
        }
        stop.as_mut().poll(cx).is_ready().then_some(Ok(()))
    });
    let outcome = playing.await;
    let deadline = pace.now() + LAST_COPY_TIME;
    pace.until(|cx, beat| {
        bots.iter_mut().for_each(|bot| _ = bot.turn(cx, beat, true));
        (beat.now >= deadline || bots.iter().all(Bot::is_settled)).then_some(())
    })
    .await;
    let now = pace.now();
    bots.iter_mut().for_each(|bot| bot.stay.part(now, &mut bot.client));
    pace.see_off(bots.into_iter().map(|bot| bot.client).collect()).await;
    outcome
}

impl Bot {
    fn is_direct(&self) -> bool {
        self.stay.links().iter().any(|&link| self.client.route(link) == Some(Route::Direct))
    }

    fn is_settled(&self) -> bool {
        self.custody.as_ref().zip(self.stay.as_host()).is_none_or(|(custody, host)| custody.is_settled(host.island()))
    }

    fn turn(&mut self, cx: &mut Context<'_>, Beat { now, is_tick }: Beat, is_stopping: bool) -> Option<Ending> {
        self.client.poll(cx, now);
        let mut turns = Vec::new();
        while let Some(event) = self.client.next_event() {
            turns.extend(self.stay.hear(now, event, &mut self.client));
        }
        if is_tick {
            self.ticks += 1;
            if !is_stopping {
                bot::act(&mut self.stay.replica, now, self.number, self.ticks);
            }
            turns.extend(self.stay.tick(now, &mut self.client));
        }
        for turn in turns {
            match turn {
                Turn::Inherited => {
                    self.custody = self.stay.as_host().and_then(|host| host.tenure()).map(|it| Custody::new(it, None))
                }
                Turn::Deposed(_) => self.custody = None,
                Turn::Ended(ending) => return Some(ending),
            }
        }
        if let (Some(custody), Some(host), true) = (&mut self.custody, self.stay.as_host(), is_tick) {
            custody.tick(now, host.island(), is_stopping, &mut self.client);
            custody.stored.into_iter().for_each(|changes| self.stay.note_stored(changes));
        }
        self.client.poll(cx, now);
        None
    }
}

fn in_words(ending: &Ending) -> String {
    match ending {
        Ending::NoWayIn(VisitError::NoSuchIsland) => "no open island has that code",
        Ending::NoWayIn(VisitError::KeeperAway) => "the keeper does not answer",
        Ending::NoWayIn(VisitError::NeedsLogin) => "bots have no logins, so the keeper must run with --guests",
        Ending::NoWayIn(VisitError::TooManyTries) => "too many wrong codes have been tried",
        Ending::NoWayIn(VisitError::Busy) => "the keeper or the host is too busy",
        Ending::NoWayIn(VisitError::HostSilent) | Ending::LinkLost => "the host does not answer",
        Ending::TurnedAway(why) => return format!("the host turned it away ({why:?})"),
        Ending::HostLeft => "the island has closed",
        Ending::Garbled => "the host sent nonsense",
    }
    .to_owned()
}
