//! When to draw. On a machine where frames take very long, they must leave room for ticks, input and saving.

use isles_wire::Millis;

const SLOW_FRAME: Millis = Millis(250);
/// A hidden page's gap between frames is no reason to stay blank when it is shown again.
const LONGEST_REST: Millis = Millis(500);
const HURRIED_GAP: Millis = Millis(400);

#[derive(Default)]
pub struct Pace {
    /// When the last frame began, until the browser has offered the next.
    drawing_since: Option<Millis>,
    rests_until: Millis,
}

impl Pace {
    pub fn may_draw(&mut self, now: Millis, is_hurried: bool) -> bool {
        if let Some(began) = self.drawing_since.take() {
            let took = now.since(began);
            if took >= SLOW_FRAME {
                self.rests_until = now + Millis(took.0 / 2).min(LONGEST_REST);
            }
            if is_hurried {
                self.rests_until = self.rests_until.max(began + HURRIED_GAP);
            }
        }
        now >= self.rests_until
    }

    pub fn drew(&mut self, began: Millis) {
        self.drawing_since = Some(began);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_frames_follow_each_other_and_a_slow_one_is_followed_by_a_rest() {
        let mut pace = Pace::default();
        pace.drew(Millis(0));
        assert!(pace.may_draw(Millis(100), false));
        pace.drew(Millis(100));
        assert_eq!([700, 990, 1_000].map(|now| pace.may_draw(Millis(now), false)), [false, false, true]);
    }

    #[test]
    fn a_page_that_was_hidden_for_an_hour_draws_within_half_a_second() {
        let mut pace = Pace::default();
        pace.drew(Millis(0));
        pace.may_draw(Millis(3_600_000), false);
        assert!(pace.may_draw(Millis(3_600_500), false));
    }
}
