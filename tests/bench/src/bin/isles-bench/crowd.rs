//! A host with an heir, 128 animals, and players who never stop running about and building.

use std::time::Duration;

use isles_catalog::Creature;
use isles_features::animals::{self, Invite};
use isles_features::monsters::{self, MonstersOn};
use isles_features::player_limit::PlayerLimit;
use isles_island::about::{About, Spell};
use isles_island::creatures::Course;
use isles_island::foes::Foe;
use isles_island::players::MOST_PLAYERS;
use isles_island::{Spot, file};
use isles_play::{Host, Outgoing, Replica, TICK, Ticket, bot};
use isles_profile::Look;
use isles_wire::net::{Epoch, Tenure};
use isles_wire::{Code, LinkId, Millis, PageId, PlayerId, SealKey};

use crate::Outcome;
use crate::engine::{cpu_time, ratio};

/// Long enough to invite the animals that the island has room for.
const SETTLING_TICKS: u64 = 400;
const MEASURED: Millis = Millis(120_000);

struct Crowd {
    host: Host,
    pages: Vec<Replica>,
    ticks: u64,
    /// By link. The first is the host's own player, and the second its heir.
    bytes: Vec<usize>,
    times: Vec<Duration>,
}

pub fn guest_bytes_per_s() -> Outcome<f32> {
    let crowd = Crowd::play(8, false)?;
    eprintln!("the heir: {:.0} bytes a second", crowd.bytes[1] as f32 / MEASURED.seconds());
    Ok(crowd.bytes[2..].iter().copied().max().unwrap_or_default() as f32 / MEASURED.seconds())
}

pub fn host_kb_per_s() -> Outcome<f32> {
    Ok(Crowd::play(MOST_PLAYERS, false)?.bytes[1..].iter().sum::<usize>() as f32 / MEASURED.seconds() / 1e3)
}

pub fn tick_ratio() -> Outcome<f64> {
    let Crowd { mut times, bytes, .. } = Crowd::play(MOST_PLAYERS, true)?;
    eprintln!("with monsters: {:.0} kB a second", bytes[1..].iter().sum::<usize>() as f32 / MEASURED.seconds() / 1e3);
    times.sort();
    Ok(ratio(|| times[times.len() * 99 / 100]))
}

impl Crowd {
    fn play(players: u8, has_monsters: bool) -> Outcome<Crowd> {
        let rules = isles_play::rules();
        let mut island = file::open(rules.clone(), &isles_bench::island_file())?;
        let owner = About::of(&island).ok_or("it has no owner")?.owner;
        island.put((), Spell(1));
        island.put((), PlayerLimit(players));
        island.put((), MonstersOn(has_monsters));
        let mut host = Host::new(island, Millis(0));
        host.hold(Some(Tenure { code: Code::new(1).ok_or("a code")?, epoch: Epoch(1), key: SealKey([1; 16]) }));
        host.connect(Millis(0), LinkId::LOCAL, owner, "Owner");
        for who in 1..players {
            host.connect(Millis(0), LinkId(who.into()), PlayerId([who + 100; 16]), "Kid");
            host.consider_as_heir(LinkId(who.into()), PageId([who; 16]));
        }
        let page = |who: u8| Replica::new(rules.clone(), Look::rolled(who.into()), None, Ticket(who.into()));
        let (pages, bytes) = ((0..players).map(page).collect(), vec![0; players.into()]);
        let mut crowd = Crowd { host, pages, ticks: 0, bytes, times: Vec::new() };
        (0..SETTLING_TICKS).try_for_each(|_| crowd.tick())?;
        while has_monsters && crowd.host.island().rows::<Foe>().len() < monsters::MOST {
            crowd.tick()?;
            if crowd.ticks > 20 * SETTLING_TICKS {
                return Err("the monsters have not all come out".into());
            }
        }
        crowd.bytes.fill(0);
        crowd.times.clear();
        (0..MEASURED.0 / TICK.0).try_for_each(|_| crowd.tick())?;
        if crowd.host.heir() != Some(PageId([1; 16])) || crowd.pages.iter().any(|page| page.view().is_none()) {
            return Err("the crowd has no heir, or somebody was not let in".into());
        }
        if crowd.host.island().rows::<Course>().len() != 128 {
            return Err("there are not 128 animals".into());
        }
        Ok(crowd)
    }

    fn tick(&mut self) -> Outcome {
        self.ticks += 1;
        let now = Millis(self.ticks * TICK.0);
        let mut said = Vec::new();
        for (who, page) in (0..).zip(&mut self.pages) {
            bot::act(page, now, who, self.ticks);
            if let (Some((island, _)), Some(walker)) = (page.view(), page.walker())
                && (self.ticks + u64::from(who)).is_multiple_of(20)
                && island.rows::<Course>().len() < animals::most(island)
            {
                let kind = Creature::ALL[(self.ticks as usize / 20 + who as usize * 3) % Creature::ALL.len()];
                page.send(&Invite { kind, at: Spot::of(walker.feet().as_ivec3()) });
            }
            said.extend(page.take_outgoing().into_iter().map(|(_, bytes)| (LinkId(who), bytes)));
        }
        self.times.push(cpu_time(|| {
            said.iter().for_each(|(link, bytes)| self.host.receive(now, *link, bytes));
            self.host.tick(now);
        }));
        for outgoing in self.host.take_outgoing() {
            match outgoing {
                Outgoing::Send { link: LinkId(who), bytes, .. } => {
                    self.bytes[who as usize] += bytes.len();
                    self.pages[who as usize].receive(now, &bytes)?;
                }
                Outgoing::NameHeir(heir) => self.host.note_heir(heir),
                Outgoing::Close(_) => return Err("the host closed a link".into()),
            }
        }
        Ok(())
    }
}
