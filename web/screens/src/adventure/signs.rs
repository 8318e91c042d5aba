//! What an adventure says on screen: the tally, what to do in a camp, where to go next, and the win.

use glam::{Vec3, Vec3Swizzles};
use isles_catalog::{Antic, Item};
use isles_features::adventure::{self, Camp, CampId};
use isles_island::bodies::Body;
use isles_island::dizziness::Dizzy;
use isles_island::quests::{self, Quest};
use isles_island::{Island, Spot};
use isles_play::Event;
use isles_render::Camera;
use isles_ui::signals::*;
use isles_ui::widgets::emoji;
use isles_ui::{El, Icon, dom, el, fill, t};

use crate::page::rounds::sign;
use crate::page::{Nook, Page, hearts};

const ARROW: Icon = Icon(r#"<path class="solid" d="M12 2l8 10h-5v10H9V12H4z"/>"#);
const WIN_SHOWN_MS: i32 = 8_000;
/// Clear of a flagpole.
const BEACON: Vec3 = Vec3::new(0.0, 7.0, 0.0);

/// What there is to do where the player stands.
#[derive(Clone, Copy, PartialEq)]
enum Task {
    Pop,
    Raise,
    FreeTheCamps,
    BopTheKing,
    Jump,
    BopHimNow,
}

pub(super) fn install(page: &'static Page) {
    let tally = page.select(|island, _| match quests::of(island)? {
        Quest::Adventure { freed, camps, is_won } => Some((freed, camps, is_won)),
        Quest::Defense { .. } => None,
    });
    let next = page.where_i_stand(next_camp);
    page.hooks.add(Nook::OverIsland, move || {
        let beacons = el("div", "layer").decorative().children_with(move || next.get().map(|it| beacon(page, it)));
        el("div", "")
            .child(beacons)
            .child(el("div", "").children_with(move || tally.get().map(|it| tally_chip(it).child(compass(page, next)))))
    });

    let task = page.where_i_stand(task);
    let raised = page.where_i_stand(|island, feet| Some(camp_about(island, feet)?.raised / (Camp::TOP / 100)));
    let kings_hearts = page.select(|island, _| super::king(island).map(|king| (king.hearts, king.most_hearts)));
    let has_just_won = create_signal(false);
    page.on_new(page.select(|island, _| Vec::from_iter(castle(island).filter(Camp::is_free))), move |_| {
        has_just_won.set(true);
        dom::after(WIN_SHOWN_MS, move || has_just_won.set(false));
    });
    page.on_event(move |event| {
        if *event == Event::Welcomed {
            has_just_won.set(false);
            if let Some(Some(Quest::Adventure { freed: 0, .. })) =
                page.session.with_island(|island, _, _| quests::of(island))
            {
                page.ui.toasts.say("⚔️", t("Follow the arrow, and free the monsters' camps!"));
            }
        }
    });
    let at_the_king =
        create_selector(move || matches!(task.get(), Some(Task::BopTheKing | Task::Jump | Task::BopHimNow)));
    page.hooks.add(Nook::Rounds, move || {
        let king =
            move || at_the_king.get().then(|| untrack(|| hearts::bar("king", "👑", t("King Grumble"), kings_hearts)));
        el("div", "")
            .child(el("div", "contents").children_with(king))
            .child(el("div", "contents").children_with(move || task.get().map(|task| task_sign(task, raised))))
            .child(el("div", "contents").children_with(move || has_just_won.get().then(|| untrack(|| win(page)))))
    });

    let pins = page.select(|island, _| {
        island.rows::<Camp>().iter().map(|(_, camp)| (camp.flag, picture(camp))).collect::<Vec<_>>()
    });
    page.hooks.add(Nook::OnTheMap, move || {
        let pin = move |(flag, picture): (Spot, &str)| page.map_pin(flag.floor(), picture);
        el("div", "").children_with(move || pins.get_clone().into_iter().map(pin))
    });
}

fn picture(camp: &Camp) -> &'static str {
    match camp {
        _ if camp.is_free() => "🚩",
        Camp { is_castle: true, .. } => "🏰",
        _ => "👾",
    }
}

fn castle(island: &Island) -> Option<Camp> {
    island.rows::<Camp>().iter().map(|it| it.1).find(|camp| camp.is_castle)
}

fn camp_about(island: &Island, feet: Vec3) -> Option<Camp> {
    island.rows::<Camp>().iter().map(|it| it.1).find(|camp| !camp.is_free() && camp.takes_in(feet))
}

/// The nearest that is not free, and the castle last. None while the player is at one.
fn next_camp(island: &Island, feet: Vec3) -> Option<(Vec3, &'static str)> {
    camp_about(island, feet).is_none().then_some(())?;
    let left = island.rows().iter().map(|(_, camp): &(CampId, Camp)| camp).filter(|camp| !camp.is_free());
    left.min_by_key(|camp| (camp.is_castle, camp.beyond(feet) as u32)).map(|camp| (camp.flag.floor(), picture(camp)))
}

/// Getting up, or helping someone up, comes first.
fn task(island: &Island, feet: Vec3) -> Option<Task> {
    let camp = camp_about(island, feet)?;
    let mut dizzy = island.rows::<Dizzy>().iter().filter_map(|(slot, _)| island.get::<Body>(slot));
    (!dizzy.any(|body| camp.takes_in(body.feet.position()))).then_some(())?;
    Some(match (camp.is_castle, adventure::monsters_in(island, &camp, island.clock())) {
        (false, 0) => Task::Raise,
        (false, _) => Task::Pop,
        (true, _) => match super::king(island)?.antic {
            Antic::Shielded => Task::FreeTheCamps,
            Antic::Stomping => Task::Jump,
            Antic::Dazed => Task::BopHimNow,
            _ => Task::BopTheKing,
        },
    })
}

fn beacon(page: &'static Page, (flag, picture): (Vec3, &str)) -> El {
    page.over(Box::new(move || Some(flag + BEACON))).child(el("span", "beacon").child(emoji(picture)))
}

/// Up is the way that the camera looks.
fn compass(page: &'static Page, next: ReadSignal<Option<(Vec3, &'static str)>>) -> El {
    let style = create_selector(move || {
        page.ticked.track();
        let Camera { eye, target, .. } = page.view.camera.get();
        let degrees = |(flag, _): (Vec3, _)| (target - eye).xz().angle_to((flag - target).xz()).to_degrees() as i32;
        next.get().map_or("display:none".to_owned(), |it| format!("rotate:{}deg", degrees(it)))
    });
    el("span", "compass").attr_with("style", move || Some(style.get_clone())).child(ARROW.view())
}

fn tally_chip((freed, camps, is_won): (u8, u8, bool)) -> El {
    let count = format!("{freed}/{camps}");
    let name = if is_won { t("The island is free").to_owned() } else { fill(t("Camps freed: {}"), &count) };
    let chip = el("div", "camp-tally").attr("role", "img").named(&name);
    chip.child(emoji(if is_won { "🏆" } else { "🚩" })).child(el("b", "").text(&count))
}

fn task_sign(task: Task, raised: ReadSignal<Option<u16>>) -> El {
    let (class, picture, words) = match task {
        Task::Pop => ("", "👊", t("Pop the monsters!")),
        Task::Raise => ("hauling", "🚩", t("Stand by the flag to raise it!")),
        Task::FreeTheCamps => ("", "🫧", t("Free every camp to pop his bubble!")),
        Task::BopTheKing => ("", "👊", t("Bop King Grumble!")),
        Task::Jump => ("urgent", "🦘", t("Jump!")),
        Task::BopHimNow => ("chance", "💫", t("Bop him now!")),
    };
    let sign = sign(&format!("task {class}"))
        .attr("role", "status")
        .attr_with("style", move || raised.get().map(|it| format!("--full:{it}%")));
    sign.child(emoji(picture)).child(el("span", "").text(words))
}

fn win(page: &'static Page) -> El {
    let prize = el("span", "prize").child(page.item_icon(Item::Diamond)).text("+1");
    sign("chance")
        .attr("role", "status")
        .child(emoji("🏆"))
        .child(el("span", "").text(t("The island is free!")))
        .child(prize)
}
