//! My Worlds, and the ways to begin one.

use std::rc::Rc;

use isles_island::about::About;
use isles_island::players;
use isles_play::examples::Example;
use isles_session::browser::random;
use isles_session::errands::Why;
use isles_session::errands::authoring::{DeleteWorld, DraftNumber, MyWorlds, SetWorld, Visibility, WorldSettings};
use isles_session::errands::portal::WorldCard;
use isles_session::{Card, CopyKey};
use isles_ui::signals::*;
use isles_ui::widgets::{self, Tone, emoji, emoji_button, heading, push};
use isles_ui::{Answer, El, Prompt, Window, dom, el, fill, t, t_as};
use isles_wire::IslandId;
use isles_worlds::{Manifest, SceneId, limits};

use super::drafts::Kept;
use super::islands::changes_built;
use super::{Editor, Tab, changes};
use crate::page::{Nook, words_for_why, world_cards};

/// A world of the keeper's, or of this browser's, or of both.
#[derive(Clone, PartialEq)]
struct Entry {
    card: WorldCard,
    /// The keeper's newest save.
    draft: Option<DraftNumber>,
    state: (&'static str, String),
}

pub fn install(editor: &'static Editor) {
    let page = editor.page;
    let window =
        move || Window::new("🧩", t("My Worlds"), move || editor.form(move || list(editor))).class("editor my-worlds");
    page.hooks.add(Nook::Portal, move || {
        push("🧩", t("My Worlds"), Tone::Sun, move || page.ui.windows.open_further(window()))
    });
    let mine = page.select(|island, me| {
        About::of(island).filter(|it| players::is_owner(island, me) && it.owner == page.session.player).map(|it| it.id)
    });
    page.hooks.add(Nook::MenuButtons, move || {
        let make = move || mine.get().into_iter().for_each(|island| dom::spawn(from_the_menu(editor, island)));
        let is_hidden =
            move || mine.get().is_none() || editor.here.get().is_some() || page.worlds.playing.get().is_some();
        push("🧩", t("Make this a world"), Tone::Plain, make).flag("hidden", is_hidden)
    });
    page.hooks.add(Nook::MenuButtons, move || {
        push("🧩", t("World editor"), Tone::Plain, move || editor.open_workshop(Tab::Pieces))
            .flag("hidden", move || editor.here.get().is_none())
    });
}

fn from_an_island(editor: &'static Editor, island: IslandId, name: &str) {
    let mut world = Manifest { name: name.to_owned(), ..Manifest::default() };
    changes::add_scene(&mut world, name, island);
    editor.begin(world);
    dom::spawn(async move { _ = editor.go_and_save().await });
}

/// An island that is a scene already leads back to its world.
async fn from_the_menu(editor: &'static Editor, island: IslandId) {
    let make = move || from_an_island(editor, island, &editor.page.island_name());
    editor.page.please_wait("🧩", t("Just a moment…"));
    let Some((scene, kept)) = world_with(editor, island).await else {
        editor.page.ui.windows.dismiss();
        return make();
    };
    let text = fill(t("This island is in your world {} already."), &kept.world.name);
    let edit = move || {
        let id = kept.standing.id;
        editor.attempt(async move {
            let own = editor.page.session.ask(&MyWorlds {}).await.into_iter().flat_map(|own| own.worlds);
            editor.take_up_the_latest(id, own.into_iter().find(|it| it.card.world == id).map(|it| it.draft)).await?;
            editor.go_to(editor.world().scene(scene).map_or(editor.visited.get(), |it| it.id)).await;
            Ok(())
        });
    };
    let answers = vec![
        Answer::new("🧩", t("Edit that world"), Tone::Go, edit),
        Answer::new("✨", t("Make another"), Tone::Plain, make),
    ];
    editor.page.ui.windows.ask(Prompt { emoji: "🧩", text, answers });
}

/// Among this browser's drafts, or else among those that other devices have saved.
async fn world_with(editor: &Editor, island: IslandId) -> Option<(SceneId, Kept)> {
    let scene_of = |kept: Kept| Some((kept.world.scenes.iter().find(|it| it.island == island)?.id, kept));
    let here = editor.kept().await;
    if let Some(found) = here.iter().cloned().find_map(scene_of) {
        return Some(found);
    }
    for own in editor.page.session.ask(&MyWorlds {}).await.ok()?.worlds {
        if here.iter().all(|it| (it.standing.id, it.standing.after) != (own.card.world, own.draft))
            && let Some(found) = editor.fetch(own.card.world).await.ok().and_then(|(kept, _)| scene_of(kept))
        {
            return Some(found);
        }
    }
    None
}

fn from_an_example(editor: &'static Editor, example: Example) {
    let session = editor.page.session;
    editor.page.please_wait("🧩", t("Making your world…"));
    dom::after_paint(move || {
        let (mut world, mut islands) = example.make(Rc::clone(&session.rules), session.player, IslandId(random()));
        super::retelling::retell(&mut world, |english| t_as("world", english));
        for (island, scene) in islands.iter_mut().zip(&world.scenes) {
            island.update((), |about: &mut About| about.name.clone_from(&scene.name));
        }
        editor.attempt(async move {
            for island in &islands {
                session.shelf.keep(island, CopyKey::draw(), Vec::new()).await?;
            }
            session.back_up_soon();
            editor.begin(world);
            if let (Some(world), Example::DoorPuzzle) = (editor.go_and_save().await, example) {
                let (max_users, visibility) = (limits::FEWEST_USERS, Visibility::Private);
                editor.page.tell_keeper(SetWorld {
                    world,
                    settings: WorldSettings { is_multiplayer: true, max_users, visibility },
                });
            }
            Ok(())
        });
    });
}

fn entries(editor: &Editor, (kept, islands): (Vec<Kept>, Vec<(CopyKey, Card)>)) -> Vec<Entry> {
    let (own, is_heard) = (editor.own_worlds(), editor.own.with(|own| matches!(own, Some(Ok(_)))));
    let unsaved = || ("⏳", t("Changes only on this device").to_owned());
    // A saved one that the keeper does not list was deleted somewhere else.
    let only_here = kept
        .iter()
        .filter(|it| own.iter().all(|own| own.card.world != it.standing.id) && !(is_heard && it.standing.is_saved));
    let from_here = |Kept { standing, world }: &Kept| {
        let (name, about, author) = (world.name.clone(), world.about.clone(), editor.page.session.profile().name);
        let card = WorldCard {
            world: standing.id,
            name,
            about,
            author,
            is_multiplayer: false,
            version: None,
            cover: None,
            players: 0,
        };
        Entry { card, draft: None, state: if standing.is_saved { ("💾", t("Saved").to_owned()) } else { unsaved() } }
    };
    let mut entries: Vec<Entry> = only_here.map(from_here).collect();
    for own in own {
        let changed = kept.iter().find(|it| it.standing.id == own.card.world && !it.standing.is_saved);
        let is_built_on = |Kept { standing, world }: &Kept| {
            (standing.id, standing.after) == (own.card.world, own.draft)
                && standing.built.is_some_and(|built| changes_built(world, &islands) > built)
        };
        let (picture, who) = match own.settings.visibility {
            Visibility::Private => ("🔒", t("Private")),
            Visibility::Unlisted => ("🔗", t("Unlisted")),
            Visibility::Public => ("🌍", t("Public")),
        };
        let state = match own.card.version {
            _ if changed.is_some() => unsaved(),
            None => ("📝", t("Draft").to_owned()),
            Some(version) => {
                let is_published = own.is_published && !kept.iter().any(is_built_on);
                let words = if is_published { t("Version {}") } else { t("Version {}, and a newer draft") };
                (picture, format!("{who} · {}", fill(words, &version.0.to_string())))
            }
        };
        let name = changed.map_or(own.card.name.clone(), |it| it.world.name.clone());
        entries.push(Entry { card: WorldCard { name, ..own.card }, draft: Some(own.draft), state });
    }
    entries
}

fn list(editor: &'static Editor) -> El {
    let kept = create_signal(Default::default());
    dom::spawn(async move {
        let all = (editor.kept().await, editor.islands().await.unwrap_or_default());
        if kept.is_alive() {
            kept.set(all);
        }
    });
    let entries = create_selector(move || entries(editor, kept.get_clone()));
    let cards = move || {
        let entries = entries.get_clone();
        untrack(|| entries.into_iter().map(|entry| card(editor, entry)).collect::<Vec<_>>())
    };
    let refusal = move || {
        let (picture, words) = words_for_why(editor.own.get_clone()?.err()?);
        Some(el("p", "note").child(emoji(picture)).text(" ").text(words))
    };
    let tile = |picture, name, about| {
        widgets::card("toy", name)
            .child(emoji(picture))
            .child(el("b", "").text(name))
            .child(el("small", "").text(about))
    };
    let example = |example| {
        let tile = match example {
            Example::TreasureHunt => tile("🗺️", t("Treasure hunt"), t("Clues, a key and a locked door")),
            Example::DoorPuzzle => tile("🏰", t("Door puzzle"), t("It takes two players")),
            Example::ObstacleCourse => tile("🌈", t("Obstacle course"), t("Jumps and checkpoints")),
        };
        tile.on_click(move || from_an_example(editor, example))
    };
    let own = move || editor.choose_an_island(from_an_island);
    let starts =
        el("div", "toys starts").child(tile("🏝️", t("From my island"), t("Turn it into a game")).on_click(own));
    el("div", "stack")
        .child(el("div", "own-worlds").children_with(cards))
        .children_with(refusal)
        .child(heading("✨", t("Make a new world")))
        .child(starts.children(Example::ALL.map(example)))
}

fn card(editor: &'static Editor, Entry { card, draft, state }: Entry) -> El {
    let (world, name) = (card.world, card.name.clone());
    let delete = move || {
        editor.attempt(async move {
            let is_only_here = editor.kept().await.iter().any(|it| it.standing.id == world && it.standing.after.0 == 0);
            match editor.page.session.ask(&DeleteWorld { world }).await {
                Err(why) if why != Why::NotFound && (draft.is_some() || !is_only_here) => return Err(why.into()),
                _ => editor.put(world, None).await,
            }
            editor.redraw();
            Ok(())
        });
    };
    let question = t("Delete {} for good? Its gates are cut, and everyone's saves in it go too. Your islands stay.");
    let ask = move || editor.confirm(fill(question, &name), t("Delete it"), delete);
    let edit = move || editor.attempt(editor.open(world, draft));
    let foot = el("div", "row").child(el("small", "grow").child(emoji(state.0)).text(" ").text(&state.1)).child(
        el("div", "row").child(emoji_button("✏️", t("Edit"), edit).attr("data-tone", "sun")).child(emoji_button(
            "🗑️",
            t("Delete"),
            ask,
        )),
    );
    let face =
        widgets::card("", &fill(t("Edit {}"), &card.name)).child(world_cards::card(editor.page, &card)).on_click(edit);
    el("div", if draft.is_some() { "own-world" } else { "own-world unheard" })
        .attr("role", "group")
        .named(&card.name)
        .child(face)
        .child(foot)
}
