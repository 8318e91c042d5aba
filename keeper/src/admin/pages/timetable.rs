//! A week of hours and allowances, as a form.

use isles_profile::screen_time::{DAY_MINUTES, Hours};
use maud::{Markup, html};

use crate::admin::asking::{Asking, Refusal};
use crate::admin::layout::form;
use crate::records::logins::Login;
use crate::state::State;

const DAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// Midnight is no limit.
fn time(minute: u16) -> Option<String> {
    (!minute.is_multiple_of(DAY_MINUTES)).then(|| format!("{:02}:{:02}", minute / 60, minute % 60))
}

pub fn for_the_shell(login: &Login) -> impl Iterator<Item = String> {
    DAYS.iter().zip(login.timetable.week).map(|(day, hours)| {
        let parts = [time(hours.from), time(hours.until), hours.allowance.map(|minutes| format!("{minutes} min"))];
        format!("{day}\t{}", parts.map(|part| part.unwrap_or("-".into())).join("\t"))
    })
}

pub fn view(state: &State, login: &Login) -> Markup {
    form(
        "/player/timetable",
        &[("player", &login.player.to_string())],
        html! {
            div.week {
                span {} small { "From" } small { "Until" } small { "Minutes" }
                @for (day, hours) in DAYS.iter().zip(login.timetable.week) {
                    b { (day[..3]) }
                    input type="time" name={ (day) "-from" } value=[time(hours.from)] aria-label={ (day) " from" };
                    input type="time" name={ (day) "-until" } value=[time(hours.until)] aria-label={ (day) " until" };
                    input type="number" min="0" max=(DAY_MINUTES) name={ (day) "-minutes" } value=[hours.allowance] aria-label={ (day) " minutes" };
                }
            }
            label.tick { input type="checkbox" name="like-monday"; "Make every day like Monday" }
            button.go { "Save timetable" }
            p.soft {
                "Empty is no limit, and 0 minutes is no play. Minutes count on all their devices together. The keeper's clock says "
                (state.clock.write(state.clock.moment(), "%A %H:%M %Z")) "."
            }
        },
    )
}

/// Which days the form is about: those named in `days`, whole or by three letters, or else all.
pub fn days(asking: &Asking) -> Result<[bool; 7], Refusal> {
    let mut chosen = [asking.text("days").is_empty(); 7];
    for name in asking.text("days").split_terminator(',').map(str::trim) {
        let day = DAYS.iter().position(|day| [day, &day[..3]].iter().any(|it| it.eq_ignore_ascii_case(name)));
        chosen[day.ok_or(Refusal("Days are written like sat,sun. Nothing was changed."))?] = true;
    }
    Ok(chosen)
}

pub fn read(asking: &Asking) -> Result<[Hours; 7], Refusal> {
    let mut week = [Hours::default(); 7];
    for (hours, day) in week.iter_mut().zip(DAYS) {
        let day = if asking.is_on("like-monday") { DAYS[0] } else { day };
        let field = |part: &str| Some(asking.text(&format!("{day}-{part}")).trim()).filter(|text| !text.is_empty());
        let minutes = |text: &str| text.parse().ok().filter(|&minutes| minutes <= DAY_MINUTES);
        hours.from = field("from").map_or(Ok(0), minute_of_day)?;
        hours.until =
            Some(field("until").map_or(Ok(0), minute_of_day)?).filter(|&until| until > 0).unwrap_or(DAY_MINUTES);
        hours.allowance =
            field("minutes").map(|text| minutes(text).ok_or(Refusal("Minutes run from 0 to 1440."))).transpose()?;
        if hours.from >= hours.until {
            return Err(Refusal("Each day's From must be earlier than its Until. Nothing was changed."));
        }
    }
    Ok(week)
}

fn minute_of_day(text: &str) -> Result<u16, Refusal> {
    match text.split_once(':').map(|(hour, minute)| (hour.parse::<u16>(), minute.parse::<u16>())) {
        Some((Ok(hour @ ..24), Ok(minute @ ..60))) => Ok(hour * 60 + minute),
        _ => Err(Refusal("A time is written like 16:30.")),
    }
}
