//! Share links: handing one out, and following the one that the page was opened with.

use std::cell::Cell;

use isles_session::Access;
use isles_session::errands::Why;
use isles_session::errands::instances::Enter;
use isles_session::errands::portal::{AboutWorld, InstanceRow, ShowKey, WorldPage};
use isles_ui::signals::*;
use isles_ui::widgets::{Tone, emoji, emoji_button, push};
use isles_ui::{El, dom, el, fill, t};
use isles_wire::{BadId, ShareKey};

use super::world_page;
use crate::page::{Nook, Page, words_for_why, world_cards};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Link {
    wish: Enter,
    key: Option<ShareKey>,
}

/// `None` for an address that names no world.
fn read(query: &str) -> Option<Result<Link, BadId>> {
    let part = |name: &str| query.split(['?', '&']).find_map(|part| part.strip_prefix(name));
    let whole = |world: &str| {
        let wish = Enter { world: world.parse()?, instance: part("instance=").map(str::parse).transpose()? };
        Ok(Link { wish, key: part("key=").map(str::parse).transpose()? })
    };
    part("world=").map(whole)
}

/// `None` for a player who has no link to give: one who came through a gate.
pub(super) fn button(page: &'static Page, about: &WorldPage, instance: Option<&InstanceRow>) -> Option<El> {
    (about.is_public || about.key.is_some()).then_some(())?;
    let query = world_cards::link_query(about.card.world, about.key, instance.map(|row| row.instance));
    let name = instance.map_or_else(|| t("Share this world").to_owned(), |row| fill(t("Share {}"), &row.name));
    let leads = instance.map(|_| t("A friend who opens this link goes straight into that instance."));
    let window = world_cards::share_window(page, query, [leads, about.key.map(|_| world_cards::warning_of_the_key())]);
    Some(emoji_button("🔗", &name, move || page.ui.windows.open_further(window.clone())))
}

pub(super) fn follow(page: &'static Page) {
    let link = match read(&dom::window().location().search().unwrap_or_default()) {
        None => return,
        Some(Ok(link)) => link,
        Some(Err(BadId)) => {
            return page.ui.windows.tell("🔎", t("Part of that link is missing. Ask your friend for it again."));
        }
    };
    // The title of one who has no login has no other way back to the world.
    let is_admitted = create_signal(false);
    page.hooks.add(Nook::WaysIn, move || {
        let open = move || page.ui.windows.open(world_page::window(page, link.wish.world));
        el("div", "row centred invited").children_with(move || match link.key {
            Some(_) => is_admitted.get().then(|| push("🌍", t("Play as a guest"), Tone::Sky, open)),
            None => {
                let words = el("span", "").text(t("A world is waiting for you! Log in, and it will open."));
                Some(el("p", "panel title-note").child(emoji("💌")).child(words))
            }
        })
    });
    let (is_waiting, is_connected) = (&*Box::leak(Box::new(Cell::new(true))), page.is_connected());
    let access = create_selector(move || page.status.get().access);
    create_effect(move || {
        let may_try = access.get() == Access::Open || access.get() == Access::NeedsLogin && link.key.is_some();
        if is_connected.get() && may_try && is_waiting.replace(false) {
            dom::spawn(async move {
                match go(page, link).await {
                    Ok(()) => is_admitted.set(true),
                    Err(Why::KeeperAway) => is_waiting.set(true),
                    Err(Why::NotFound) => {
                        page.ui.windows.tell("🔗", t("That link does not work any more. Ask for a new one."))
                    }
                    Err(why) => page.ui.windows.tell(words_for_why(why).0, words_for_why(why).1),
                }
            });
        }
    });
}

async fn go(page: &'static Page, Link { wish, key }: Link) -> Result<(), Why> {
    let world = wish.world;
    if let Some(key) = key
        && let Err(why) = page.session.ask(&ShowKey { world, key }).await
    {
        // An old key is no bar to a world that the player may enter anyway.
        page.session.ask(&AboutWorld { world }).await.map_err(|_| why)?;
    }
    page.ui.windows.open(world_page::window(page, world));
    if wish.instance.is_some() {
        page.enter_world(wish);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use isles_wire::{InstanceId, WorldId};

    use super::*;

    #[test]
    fn a_link_is_read_whole_in_any_order_or_not_at_all() {
        let (world, key, instance) = (WorldId([1; 16]), ShareKey([2; 16]), InstanceId([3; 16]));
        let whole = Link { wish: Enter { world, instance: Some(instance) }, key: Some(key) };
        assert_eq!(read(&format!("?utm=chat&instance={instance}&world={world}&key={key}")), Some(Ok(whole)));
        assert_eq!(
            read(&format!("?world={world}")),
            Some(Ok(Link { wish: Enter { world, instance: None }, key: None }))
        );
        assert_eq!(read(&format!("?world={world}&key=0202")), Some(Err(BadId)));
        assert_eq!(read("?code=123456"), None);
    }
}
