//! The island's name and code at the top of the screen, and the window that shows the code large.

use isles_features::house_rules::HouseRules;
use isles_features::worlds;
use isles_session::KeeperState;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, nothing};
use isles_ui::{Button, El, Icon, Key, Place, Wall, Window, dom, el, t};
use isles_wire::Code;

use crate::page::{Nook, Page, Playing, absence, code_pictures};

const FRIENDS: Icon = Icon(
    r#"<g class="solid" stroke="none"><circle cx="8" cy="8" r="3.8"/><circle cx="17" cy="9.5" r="3"/>
    <path d="M1.5 20a6.5 6.5 0 0 1 13 0zM16 20a8 8 0 0 0-2-5.2 5.3 5.3 0 0 1 8.5 5.2z"/></g>"#,
);

/// Whether friends can come, and if not, why.
#[derive(Clone, Copy, PartialEq)]
enum Door {
    Open(Code),
    Shut { emoji: &'static str, why: &'static str },
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../style/invite.css"));
    let name = create_selector(move || page.island_name());
    let friends_visit = page.select(|island, _| HouseRules::of(island).friends_visit);
    let door = create_selector(move || door(page, friends_visit.get()));
    let world = page.select(|island, _| worlds::setting(island).map(|it| (it.world_name.clone(), it.users)));
    let plaque = move || {
        let users = world.get_clone().map(|(_, users)| users).filter(|&users| users > 1);
        let code = match door.get() {
            Door::Open(code) => el("b", "").text(&code.to_string()),
            Door::Shut { emoji: picture, .. } => {
                el("b", "").child(emoji(picture)).children(users.map(|users| el("span", "").text(&users.to_string())))
            }
        };
        let words = el("span", "plaque-words").child(el("bdi", "").text(&name.get_clone())).child(code);
        el("span", "plaque").child(FRIENDS.view()).child(words)
    };
    let window = Window::new("🧑‍🤝‍🧑", t("Invite a friend"), move || {
        el("div", "stack invite")
            .child(
                el("bdi", "").text_with(move || world.get_clone().map_or_else(|| name.get_clone(), |(name, _)| name)),
            )
            .children_with(move || invitation(page, door.get()))
            .children(page.hooks.fill(Nook::Inviting))
    });
    page.hooks.add(Nook::WayToJoin, move || {
        el("div", "way-in").children_with(move || {
            let qr = if let Door::Open(code) = door.get() { Some(page.qr_view(&format!("code={code}"))) } else { None };
            qr.into_iter().chain([el("div", "stack").children(invitation(page, door.get()))])
        })
    });
    let button = Button::drawn(Place::Middle(Wall::Top), || t("Invite a friend"), plaque);
    page.ui.hud.add(button.as_a_card().keys(&[Key::At("KeyM")]).opens(window));
}

fn door(page: &Page, friends_visit: bool) -> Door {
    let status = page.status.get();
    let (emoji, why) = match (status.keeper, status.code) {
        _ if page.worlds.playing.get() == Some(Playing::TestRun) => {
            ("🧪", t("A Test Run is just for you. Publish to play with friends."))
        }
        (KeeperState::Away, _) if page.is_in_a_world() => absence::words((
            "😴",
            t("The keeper is away, so gates are shut and no new friends can come. You can keep playing!"),
        )),
        _ if page.is_in_a_world() => ("🌍", t("Friends come in by this world's page, or by its share link.")),
        _ if !friends_visit => ("🔒", t("This island is closed to new friends. Its owner can open it in the menu.")),
        (KeeperState::Here, Some(code)) => return Door::Open(code),
        (KeeperState::Away, _) => absence::words((
            "😴",
            t("The keeper is away, so no new friends can come. Ask a grown-up to start it. You can keep building!"),
        )),
        (KeeperState::Outdated, _) => ("🔄", t("The game has been updated. Reload the page to let friends come.")),
        (KeeperState::Here | KeeperState::Dialling, _) => {
            ("⏳", t("There is no code just now. If this island is open in another tab too, close that one."))
        }
    };
    Door::Shut { emoji, why }
}

fn invitation(page: &Page, door: Door) -> Vec<El> {
    match door {
        Door::Open(code) => vec![
            el("div", "stack")
                .attr("role", "status")
                .child(code_pictures::view(code))
                .child(el("p", "note").text(t("Your friend taps ⛵ Visit a friend, and then these six."))),
            page.link_view(&format!("code={code}")),
        ],
        Door::Shut { emoji: picture, why } => vec![nothing(picture, why).attr("role", "status")],
    }
}
