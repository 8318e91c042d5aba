//! The window that is open for as long as the player is at a piece of furniture.

use isles_catalog::Cell;
use isles_island::Spot;
use isles_island::beside::Action;
use isles_island::pastimes::{self, StepAway};
use isles_ui::Window;
use isles_ui::signals::*;

use super::Page;

impl Page {
    /// Opens a window at each cell that has this action. Closing it steps away, and being sent away closes it.
    pub(crate) fn pastime(
        &'static self,
        action: fn(Cell) -> Option<Action>,
        window: fn(&'static Page, Spot, Cell) -> Window,
    ) {
        let attended = self.select(move |island, me| {
            let at = pastimes::spot_of(island, me)?;
            Some((at, island.grid().get(at.cell()))).filter(|&(_, cell)| action(cell).is_some())
        });
        let (windows, shown) = (&self.ui.windows, create_signal(None::<Window>));
        create_effect(on(attended, move || {
            let now = attended.get().map(|(at, cell)| window(self, at, cell));
            let before = shown.replace_silent(now.clone());
            match now {
                Some(now) => windows.open(now),
                None if before.is_some_and(|before| windows.is_open(&before)) => windows.close(),
                None => {}
            }
        }));
        create_effect(on(self.ticked, move || {
            if shown.with(|shown| shown.as_ref().is_some_and(|shown| !windows.is_open(shown))) {
                shown.set(None);
                // They may have gone straight on to another piece of furniture.
                if attended.get().is_some() {
                    self.send(&StepAway);
                }
            }
        }));
    }
}
