//! Nightly backups. They read through a connection of their own, so play goes on meanwhile.

mod recovery;
mod salvage;
mod shelf;
mod snapshot;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use isles_wire::Millis;

pub use self::recovery::{open_or_recover, restore};
pub use self::shelf::{Backup, Shelf};
use crate::clock::{Clock, Moment};
use crate::state::State;
use crate::store::{FILE_NAME, Store};
use crate::{Config, lock};

const HOUR_MS: u64 = 60 * 60 * 1000;
const NIGHT_STARTS_MS: i64 = 3 * HOUR_MS as i64;
/// Time for a Pi to learn the date. A keeper that keeps restarting makes no backups.
const AFTER_STARTING: Millis = Millis(HOUR_MS / 6);
const BETWEEN_TRIES: Millis = Millis(HOUR_MS);

pub struct Backups {
    database: PathBuf,
    /// Stands for the keeper's key in the names of its backups.
    mark: String,
    pub shelves: Vec<Shelf>,
    /// Held for as long as a backup takes.
    schedule: Mutex<Schedule>,
}

struct Schedule {
    not_before: Millis,
    /// For each shelf, the last night on which it was up to date.
    nights: Vec<Option<String>>,
}

impl Backups {
    pub fn new(config: &Config, store: &Store) -> Backups {
        let (shelves, mark) = (Shelf::all(config), shelf::mark_of(store.seed()));
        let nights = shelves.iter().map(|shelf| Some(shelf.of(&mark).pop()?.night)).collect();
        let schedule = Mutex::new(Schedule { not_before: config.clock.now() + AFTER_STARTING, nights });
        Backups { database: config.data.join(FILE_NAME), mark, shelves, schedule }
    }

    /// This keeper's, the newest last.
    pub fn on(&self, shelf: &Shelf) -> Vec<Backup> {
        shelf.of(&self.mark)
    }

    /// Says whether every shelf that was due is now up to date.
    fn run(&self, state: &State, is_asked_for: bool) -> bool {
        let (mut schedule, night, now) = (lock(&self.schedule), night_of(&state.clock), state.now());
        let is_due = |last: &Option<String>| is_asked_for || last.as_ref() != Some(&night);
        if !is_asked_for && (now < schedule.not_before || !schedule.nights.iter().any(is_due)) {
            return true;
        }
        schedule.not_before = now + BETWEEN_TRIES;
        let numbers = self.shelves.iter().flat_map(Shelf::everyones).map(|backup| backup.number);
        let (number, mut went_well) = (numbers.max().unwrap_or(0).saturating_add(1), true);
        for (shelf, last) in self.shelves.iter().zip(&mut schedule.nights).filter(|(_, last)| is_due(last)) {
            match self.bring_up_to_date(shelf, number, &night) {
                Ok(()) => *last = Some(night.clone()),
                Err(error) => {
                    let folder = shelf.folder.display();
                    let words = format!("No backup was made in {folder}: {error}. The keeper tries again every hour.");
                    state.tell_admin(&format!("backup in {folder}"), words);
                    went_well = false;
                }
            }
        }
        went_well
    }

    /// The last backup is read through for the comparison, so one that has rotted is made again.
    fn bring_up_to_date(&self, shelf: &Shelf, number: u64, night: &str) -> io::Result<()> {
        shelf.check_is_there()?;
        let last = self.on(shelf).pop().and_then(|last| snapshot::digest(&last.file).ok());
        if last.is_some() && last == Some(snapshot::digest(&self.database)?) {
            return Ok(());
        }
        shelf.add(&self.database, &self.mark, number, night)
    }
}

/// The date, where a day starts at three in the morning.
fn night_of(clock: &Clock) -> String {
    clock.write(Moment(clock.moment().0 - NIGHT_STARTS_MS), "%Y-%m-%d")
}

impl State {
    pub async fn back_up_if_due(self: &Arc<State>) {
        self.back_up(false).await;
    }

    /// Says whether every shelf now holds all that the database does. If not, the admin has been told why.
    pub async fn back_up_now(self: &Arc<State>) -> bool {
        self.back_up(true).await
    }

    async fn back_up(self: &Arc<State>, is_asked_for: bool) -> bool {
        let state = self.clone();
        tokio::task::spawn_blocking(move || state.backups.run(&state, is_asked_for)).await.unwrap_or(false)
    }
}

/// Writes a backup of the database in `data`, whether or not a keeper is running there.
pub fn back_up(data: &Path, file: &Path) -> Result<(), String> {
    let database = data.join(FILE_NAME);
    let Ok(own) = database.canonicalize() else {
        return Err(format!(
            "There is no keeper's database to read in {}. Name its folder with --data.",
            data.display()
        ));
    };
    let is_part_of_it = |found: &Path| found.to_string_lossy().starts_with(&*own.to_string_lossy());
    if file.canonicalize().is_ok_and(|found| !found.is_file() || is_part_of_it(&found)) {
        return Err(format!("A backup cannot take the place of {}. Name another file.", file.display()));
    }
    snapshot::write(&database, file).map_err(|error| format!("No backup was made in {}: {error}.", file.display()))
}
