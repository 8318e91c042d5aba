//! The CTB workers: their settings, what each is doing, new tasks, and approvals.

use isles_signaling::errands::ctb::{
    CtbCheckIn, CtbOrder, CtbSettings, IssueNumber, Task, TaskStage, WORKERS, is_a_repository,
};
use isles_signaling::errands::models::tidy_model;
use isles_wire::text::tidy_line;
use maud::{Markup, html};

use super::models::{self, Form, NO_MODEL, tick, yes_or_no};
use super::{Answer, lines};
use crate::admin::asking::{Asking, Notice, Refusal};
use crate::admin::layout::{self, button, form};
use crate::ai;
use crate::records::logins;
use crate::spelling::Username;
use crate::state::State;

const TITLE_CHARS: usize = 100;
const BODY_CHARS: usize = 1_000;
const WEEK_HOURS: u8 = 168;
const NO_REPOSITORY: Refusal = Refusal("Give the GitHub repository as owner/name.");

fn settings(state: &State) -> CtbSettings {
    let suggested = || state.ai.ctb.status(&state.presence).map(|it| CtbSettings { on: false, ..it.suggested });
    state.settings().ctb.or_else(suggested).unwrap_or_default()
}

pub async fn show(asking: &Asking) -> Answer {
    let state = asking.state();
    let (settings, status) = (settings(state), state.ai.ctb.status(&state.presence));
    let owner = settings.owner;
    let owner = state.db(move |db, _| Ok(owner.map(|owner| logins::find(db, owner)).transpose()?.flatten())).await?;
    let owner = owner.map(|login| login.username.shown).unwrap_or_default();
    if asking.is_shell {
        return Ok(lines(in_lines(&settings, &owner, status)));
    }
    let body = html! {
        section.attention[settings.on && status.is_none()] {
            h2 {
                "🛠️ The workers"
                @if !settings.on { span.tag { "off" } }
                @else if status.is_some() { span.tag.playing { "on" } }
                @else { span.tag.stopped { "not running" } }
            }
            p { "AI workers who read the players' ideas, and turn the tasks that you approve into pull requests. Only a person merges." }
            p {
                b { "What is sent where. " }
                "Players' ideas, the problems that they pass on with their pictures, lines that name a worker in the office, and the "
                "repository's code go to " (models::destinations(&settings.models)) ". An idea or problem that is filed goes to GitHub with "
                "the player's display name, where anybody can read it if the repository is public. Pictures do not."
            }
            p { "Their office can be watched by anybody who reaches this keeper, with no login. A watcher sees who is there and what they say, and cannot talk." }
            @if status.is_none() {
                p.soft { "Start them with " code { "isles ctb --data " (state.config.data.display()) } ". The keys go in that program's environment, never here." }
            }
        }
        @if let Some(status) = status.as_ref().filter(|_| settings.on) { (at_work(status)) }
        section {
            h2 { "Settings" }
            (form("/ctb/settings", &[], html! {
                (tick("on", settings.on, "Switched on"))
                label { "GitHub repository" input name="repository" value=(settings.repository) placeholder="owner/name"; }
                label { "Workers" input type="number" name="workers" min="1" max=(WORKERS.len()) value=(settings.workers); }
                label { "Hours between proposals (0: none)" input type="number" name="proposal-hours" min="0" max=(WEEK_HOURS) value=(settings.proposal_hours); }
                label { "Office owner's username" input name="owner" value=(owner) placeholder="Nobody" autocomplete="off"; }
                label { "Model for pictures" input name="vision-model" value=(settings.vision_model) autocomplete="off"; }
                (models::fields(&settings.models))
                button.go { "Save" }
            }))
        }
        @if let Some(status) = &status { (models::spending(&status.model)) }
    };
    Ok(layout::page(asking, "/ctb", "AI workers", body))
}

fn in_lines(settings: &CtbSettings, owner: &str, status: Option<CtbCheckIn>) -> Vec<String> {
    let mut all = vec![
        format!("on={}", yes_or_no(settings.on)),
        format!("repository={}", settings.repository),
        format!("workers={}", settings.workers),
        format!("proposal-hours={}", settings.proposal_hours),
        format!("owner={owner}"),
        format!("vision-model={}", settings.vision_model),
    ];
    all.extend(models::in_lines(&settings.models, status.as_ref().map(|it| &it.model)));
    let status = status.unwrap_or_default();
    all.extend(status.trouble.map(|words| format!("trouble: {words}")));
    all.extend(WORKERS.iter().zip(&status.doing).map(|(name, doing)| format!("{name}: {doing}")));
    all.extend(status.tasks.iter().map(|task| format!("{}\t{}\t{}", task.number, stage_name(task.stage), task.title)));
    all
}

fn stage_name(stage: TaskStage) -> &'static str {
    match stage {
        TaskStage::Proposed => "proposed",
        TaskStage::Ready => "ready",
        TaskStage::Working => "being built",
        TaskStage::InReview => "waiting to be merged",
        TaskStage::Stuck => "stuck",
    }
}

fn at_work(status: &CtbCheckIn) -> Markup {
    html! {
        section {
            h2 { "At their desks" }
            @if let Some(words) = &status.trouble { p.notice.bad { (words) } }
            ul.list { @for (name, doing) in WORKERS.iter().zip(&status.doing) { li { span.grow { b { (name) } small { (doing) } } } } }
            p { a.button href="/ctb" { "Look again" } }
        }
        section {
            h2 { "Tasks" }
            @if status.tasks.is_empty() { p.soft { "There are none." } }
            ul.list { @for task in &status.tasks { (task_view(task)) } }
            (form("/ctb/task", &[], html! {
                label { "A new task" input name="title" maxlength=(TITLE_CHARS) required autocomplete="off"; }
                label.wide { "More about it" input name="body" maxlength=(BODY_CHARS) autocomplete="off"; }
                button.go { "Add task" }
            }))
        }
    }
}

fn task_view(task: &Task) -> Markup {
    let number = task.number.to_string();
    let start = match task.stage {
        TaskStage::Proposed => Some("Approve"),
        TaskStage::Stuck => Some("Try again"),
        _ => None,
    };
    html! {
        li {
            span.grow {
                b { "#" (number) " " bdi { (task.title) } } span.tag.stopped[task.stage == TaskStage::Stuck] { (stage_name(task.stage)) }
                @if start.is_some() { small.told dir="auto" { (task.body) } }
            }
            @if let Some(start) = start {
                (button("/ctb/approve", &[("number", &number), ("on", "on")], "go", start))
                (button("/ctb/approve", &[("number", &number)], "", "Turn down"))
            } @else if task.stage != TaskStage::InReview {
                (button("/ctb/approve", &[("number", &number)], "", "Stop and close"))
            }
        }
    }
}

pub async fn save(asking: &Asking) -> Notice {
    let (mut form, mut chosen) = (Form::of(asking), settings(asking.state()));
    form.switch("on", &mut chosen.on)?;
    form.set("repository", &mut chosen.repository, |typed| Some(typed.to_owned()), NO_REPOSITORY)?;
    if !is_a_repository(&chosen.repository) && (chosen.on || !chosen.repository.is_empty()) {
        return Err(NO_REPOSITORY);
    }
    form.number("workers", &mut chosen.workers, 1..=WORKERS.len() as u8, Refusal("There are 1 to 4 workers."))?;
    let hours = Refusal("Proposals are 1 to 168 hours apart, or 0 for none.");
    form.number("proposal-hours", &mut chosen.proposal_hours, 0..=WEEK_HOURS, hours)?;
    form.set("vision-model", &mut chosen.vision_model, tidy_model, NO_MODEL)?;
    match form.take("owner") {
        None => {}
        Some("") => chosen.owner = None,
        Some(typed) => {
            let username = Username::parse(typed)?;
            let login = asking.state().db(move |db, _| logins::named(db, &username)).await?;
            chosen.owner = Some(login.ok_or(Refusal("There is no login with that username."))?.player);
        }
    }
    form.finish(&mut chosen.models)?;
    asking.state().change_settings(move |settings| settings.ctb = Some(chosen)).await?;
    Ok("Saved.".into())
}

pub fn add_task(asking: &Asking) -> Notice {
    let (title, body) = (tidy_line(asking.text("title"), TITLE_CHARS), asking.text("body").trim().to_owned());
    let title = title.filter(|_| body.chars().count() <= BODY_CHARS);
    let title = title.ok_or(Refusal("A task has a title of 1 to 100 characters, and at most 1,000 more."))?;
    order(asking.state(), CtbOrder::NewTask { title, body })
}

pub fn approve(asking: &Asking) -> Notice {
    let (state, number) = (asking.state(), IssueNumber(asking.parsed("number")?));
    let tasks = state.ai.ctb.status(&state.presence).unwrap_or_default().tasks;
    let task = tasks.iter().find(|task| task.number == number).ok_or(Refusal("No open task has that number."))?;
    match (task.stage, asking.is_on("on")) {
        (TaskStage::InReview, _) => Err(Refusal("That task has a pull request. Merge or close it on GitHub.")),
        (TaskStage::Ready | TaskStage::Working, true) => Err(Refusal("That task is approved already.")),
        (_, true) => order(state, CtbOrder::Approve { number }),
        (_, false) => order(state, CtbOrder::TurnDown { number }),
    }
}

fn order(state: &State, order: CtbOrder) -> Notice {
    if !ai::are_workers_on(state) || state.ai.ctb.status(&state.presence).is_none() {
        return Err(Refusal("The workers are off, or `isles ctb` is not running."));
    }
    state.ai.ctb.order(&state.presence, order)?;
    Ok("The workers have been told. It shows here in a few seconds.".into())
}
