//! Build, Pick up, Paint, Hills and stamps: their buttons, their ghost, Undo and Redo.

use glam::{Vec2, Vec3Swizzles};
use isles_catalog::{BlockId, Cell, Facing};
use isles_features::tools::{self, BrushSize, Face as Side, Hills, Redo, Stroke, Tool, Undo};
use isles_island::edits::{self, MayEdit};
use isles_island::{Island, Refusal, Spot, bodies};
use isles_play::{Event, Walker};
use isles_ui::signals::*;
use isles_ui::{Button, Face, Icon, Key, Pad, Place, State, Wall, t};
use isles_voxels::SEA_LEVEL;

use crate::page::icons::{REDO, UNDO};
use crate::page::{Page, Poke, ToolKind, Toy};

const BUILD: Icon = Icon(r#"<path class="solid" d="M3 10h18v9H3zM6.5 5.5h3V9h-3zM14.5 5.5h3V9h-3z"/>"#);
const PICK_UP: Icon = Icon(
    r#"<path stroke-width="2.7" d="M8 13V5M11.7 12V2.8M15.4 12V4M19 14V7.5M3.3 12.5L8 19"/>
    <path class="solid" d="M8 12h11v3c0 4-2 6.5-5.5 6.5S8.5 20 8 19z"/>"#,
);
const PAINT: Icon = Icon(
    r#"<path class="solid" d="M3.5 3.5h13V8h-13z"/><path d="M17 5.8h3.5v6H11V15"/><path stroke-width="4" d="M11 16.5V21"/>"#,
);
const HILLS: Icon =
    Icon(r#"<path class="solid" d="M1.5 19C4 12 6 5.5 9 5.5s4 5 5.5 8c1-2 2-3 3-3 2 0 3.5 4.5 5 8.5z"/>"#);
const SMALL: Icon = Icon(
    r#"<path stroke-width="1.2" opacity=".7" d="M2 2h20v20H2zM2 9h13v13"/>
    <path class="solid" stroke-width="1.2" d="M2 15.5h6.5V22H2z"/>"#,
);
const MEDIUM: Icon = Icon(
    r#"<path stroke-width="1.2" opacity=".7" d="M2 2h20v20H2zM2 9h13v13"/>
    <path class="solid" stroke-width="1.2" d="M2 9h13v13H2z"/>"#,
);
const BIG: Icon = Icon(r#"<path class="solid" stroke-width="1.2" d="M2 2h20v20H2z"/>"#);
const RAISE: Icon =
    Icon(r#"<path class="solid" d="M2 21c5 0 6-6 10-6s5 6 10 6z"/><path d="M12 10.5v-8M8 6l4-4 4 4"/>"#);
const DIG: Icon =
    Icon(r#"<path class="solid" d="M2 14c5 0 6 5.5 10 5.5S17 14 22 14v7.5H2z"/><path d="M12 2.5v10M8 9l4 4 4-4"/>"#);
const FLATTEN: Icon =
    Icon(r#"<path class="solid" d="M2 17h20v4H2z"/><path d="M3 8h18M6.5 4.5L3 8l3.5 3.5M17.5 4.5L21 8l-3.5 3.5"/>"#);

/// A bigger ghost would fill the picture, so it shows only its ground plan.
const WHOLE_GHOST_CELLS: usize = 700;

#[derive(Clone, Copy)]
struct Tools {
    page: &'static Page,
    size: Signal<BrushSize>,
    hills: Signal<Hills>,
}

pub fn install(page: &'static Page) {
    page.hooks.reason(tools::NEEDS_GROUND, "🌱", t("Plants need something to stand on."));
    page.hooks.reason(tools::BUILT_THERE, "🏠", t("Something is built in the way. Find more room for it!"));
    page.hooks.reason(tools::NOT_A_PAINT, "🎨", t("Pick a brick or a block to paint with."));
    page.hooks.reason(tools::NOT_GROUND, "⛰️", t("Hills are made from the ground. Tap some grass or sand."));
    let tools = Tools { page, size: create_signal(BrushSize::Small), hills: create_signal(Hills::Raise) };
    tools.add_tool_buttons();
    tools.add_choice_buttons();
    add_history_buttons(page);
    page.hooks.on_poke(move |poke| tools.poked(poke));
    // The first tap on another island must not dig with whatever was used last, drop a tent or send an animal away.
    page.on_event(move |event| {
        if *event == Event::Welcomed {
            page.hand.tool.set(ToolKind::Build);
            if let Toy::Stamp(_) | Toy::Own(_) | Toy::Animal(_) | Toy::Vehicle(_) | Toy::Block(BlockId::MINING_BOMB) =
                page.hand.toy()
            {
                let block = page
                    .hand
                    .hotbar
                    .get()
                    .iter()
                    .position(|toy| matches!(toy, Toy::Block(block) if *block != BlockId::MINING_BOMB));
                block.into_iter().for_each(|slot| page.hand.choose(slot));
            }
            tools.size.set(BrushSize::Small);
        }
    });
    create_effect(move || {
        page.ticked.track();
        untrack(|| tools.show_ghost());
    });
}

fn add_history_buttons(page: &'static Page) {
    let (can_undo, can_redo) = (page.select(tools::can_undo), page.select(tools::can_redo));
    page.ui.hud.add(
        Button::new(Place::End(Wall::Top), UNDO, t("Undo"))
            .keys(&[Key::At("KeyZ"), Key::Ctrl('z')])
            .pad(Pad::Left)
            .state(move || page.when_building(State::enabled_if(can_undo.get(), t("There is nothing to undo yet."))))
            .on_tap(move || page.send(&Undo)),
    );
    page.ui.hud.add(
        Button::new(Place::End(Wall::Top), REDO, t("Redo"))
            .keys(&[Key::ShiftAt("KeyZ"), Key::CtrlShift('z'), Key::Ctrl('y')])
            .state(move || page.when_building(State::enabled_if(can_redo.get(), t("It brings back what you undo."))))
            .on_tap(move || page.send(&Redo)),
    );
}

impl Tools {
    fn add_tool_buttons(self) {
        let page = self.page;
        let veto = page.select(|island, me| island.ask(&MayEdit(me)).err());
        let kinds = [
            (ToolKind::Build, BUILD, t("Build"), "KeyB"),
            (ToolKind::PickUp, PICK_UP, t("Pick up"), "KeyU"),
            (ToolKind::Paint, PAINT, t("Paint"), "KeyO"),
            (ToolKind::Hills, HILLS, t("Hills"), "KeyJ"),
        ];
        for (kind, icon, name, code) in kinds {
            let state = move || match veto.get_clone().and_then(|why| page.hooks.words_for(&why)) {
                Some((_, why)) => State::Disabled(why),
                None => State::active_if(page.hand.tool.get() == kind),
            };
            let button = Button::new(Place::Start(Wall::Left), icon, name)
                .keys(&[Key::At(code)])
                .state(move || page.when_building(state()));
            page.ui.hud.add(button.on_tap(move || page.hand.tool.set(kind)));
        }
    }

    /// Each steps through its three choices.
    fn add_choice_buttons(self) {
        let Tools { page, size, hills } = self;
        let sized = move || match size.get() {
            BrushSize::Small => (Face { icon: SMALL, name: t("Size: small") }, BrushSize::Medium),
            BrushSize::Medium => (Face { icon: MEDIUM, name: t("Size: medium") }, BrushSize::Big),
            BrushSize::Big => (Face { icon: BIG, name: t("Size: big") }, BrushSize::Small),
        };
        let shaped = move || match hills.get() {
            Hills::Raise => (Face { icon: RAISE, name: t("Hills: raise") }, Hills::Dig),
            Hills::Dig => (Face { icon: DIG, name: t("Hills: dig") }, Hills::Flatten),
            Hills::Flatten => (Face { icon: FLATTEN, name: t("Hills: flatten") }, Hills::Raise),
        };
        page.ui.hud.add(
            Button::changing(Place::Start(Wall::Right), move || sized().0)
                .keys(&[Key::At("Period")])
                .listed_as(t("Next size"))
                .state(move || page.when_building(State::Normal))
                .on_tap(move || size.set(sized().1)),
        );
        page.ui.hud.add(
            Button::changing(Place::Start(Wall::Right), move || shaped().0)
                .keys(&[Key::At("KeyY")])
                .listed_as(t("Raise, dig or flatten"))
                .state(move || State::shown_if(page.hand.tool.get() == ToolKind::Hills))
                .on_tap(move || hills.set(shaped().1)),
        );
    }

    fn poked(self, poke: Poke) {
        let is_once_a_press =
            matches!(self.page.hand.to_put_down(), Some(Toy::Stamp(_) | Toy::Block(BlockId::MINING_BOMB)));
        let (pixel, kind) = match poke {
            // A swing that misses is no try at building.
            _ if !untrack(|| self.page.has_building()) => return,
            Poke::Use(_) | Poke::UseAgain(_) if self.page.hand.for_the_garden().is_some() => return,
            Poke::Use(_) | Poke::UseAgain(_) if self.page.hand.animal().is_some() => return,
            // A held button would pile castle on castle, or bomb on bomb.
            Poke::UseAgain(_) if is_once_a_press => return,
            Poke::Use(pixel) | Poke::UseAgain(pixel) => (pixel, self.page.hand.tool.get()),
            Poke::PickUp(pixel) => (pixel, ToolKind::PickUp),
            Poke::Copy(pixel) => return self.copy(pixel),
            Poke::Vehicle(_) | Poke::Monster => return,
        };
        let aimed =
            self.page.session.with_island(|island, _, replica| self.stroke(island, replica.walker()?, kind, pixel));
        match aimed.flatten() {
            Some(Ok(stroke)) => self.page.send(&stroke),
            Some(Err(why)) => self.page.explain(&why),
            None => {}
        }
    }

    fn copy(self, pixel: Vec2) {
        let page = self.page;
        let aimed = page.watch(|island, _| Some(island.grid().get(page.view.aim(island.grid(), pixel, true)?.cell)));
        if let Some(cell) = aimed.flatten().filter(|cell| cell.def().tab.is_some()) {
            page.take(Toy::Block(cell.block()));
        }
    }

    fn show_ghost(self) {
        let page = self.page;
        if page.hand.for_the_garden().is_some() || matches!(page.hand.to_put_down(), Some(Toy::Seed(_) | Toy::Own(_))) {
            return;
        }
        let is_for_the_tool = |pixel| !page.ui.windows.covers_the_game() && page.is_for_the_tool(pixel);
        let plan = page.session.with_island(|island, me, replica| {
            let pixel = page.view.pointer.get().filter(|&pixel| is_for_the_tool(pixel))?;
            island.ask(&MayEdit(me)).ok()?;
            let stroke = self.stroke(island, replica.walker()?, page.hand.tool.get(), pixel)?.ok()?;
            let mut plan = stroke.plan(island).ok()?;
            if matches!(stroke.tool, Tool::Stamp(..)) && plan.len() > WHOLE_GHOST_CELLS {
                plan.retain(|&(at, cell)| cell != Cell::AIR && at.y <= stroke.at.cell().y + 1);
            }
            Some(plan)
        });
        page.view.ghost.replace(plan.flatten().unwrap_or_default());
    }

    /// `None` where there is only sky.
    fn stroke(self, island: &Island, me: &Walker, kind: ToolKind, pixel: Vec2) -> Option<Result<Stroke, Refusal>> {
        let aim = |on_water| self.page.view.aim(island.grid(), pixel, on_water);
        let hit = match kind {
            ToolKind::Build if matches!(self.page.hand.toy(), Toy::Own(_)) => None,
            ToolKind::Build => aim(true),
            // Water that was placed can be picked up again; the sea is reached through.
            ToolKind::PickUp => aim(true).filter(|hit| hit.cell.y > SEA_LEVEL).or_else(|| aim(false)),
            ToolKind::Paint | ToolKind::Hills => aim(false),
            ToolKind::Copy => None,
        }?;
        let at = Spot::of(hit.cell);
        if bodies::distance_to(&me.row(), at.centre()) > edits::REACH {
            return Some(Err(Refusal::TOO_FAR));
        }
        let towards_me = (me.feet() - at.centre()).xz();
        let front = Facing::nearest(towards_me.x, towards_me.y);
        let tool = match (kind, self.page.hand.toy()) {
            // What hangs goes on the wall that is tapped, from whichever side that is seen.
            (ToolKind::Build, Toy::Block(block)) if block.def().hangs() && hit.normal.y == 0 => {
                let outwards = Facing::nearest(hit.normal.x as f32, hit.normal.z as f32);
                Tool::Build(Cell::of(block).with_facing(outwards))
            }
            (ToolKind::Build, Toy::Block(block)) if block.def().turns => {
                Tool::Build(Cell::of(block).with_facing(front))
            }
            (ToolKind::Build, Toy::Block(block)) => Tool::Build(Cell::of(block)),
            (ToolKind::Build, Toy::Stamp(stamp)) => Tool::Stamp(stamp, front),
            (ToolKind::Build, Toy::Own(_) | Toy::Seed(_) | Toy::Animal(_) | Toy::Vehicle(_)) | (ToolKind::Copy, _) => {
                return None;
            }
            (ToolKind::PickUp, _) => Tool::PickUp,
            (ToolKind::Paint, Toy::Block(block)) => Tool::Paint(block),
            (ToolKind::Paint, _) => return Some(Err(tools::NOT_A_PAINT)),
            (ToolKind::Hills, _) => Tool::Hills(self.hills.get()),
        };
        Some(Ok(Stroke { tool, size: self.size.get(), at, face: Side::of(hit.normal) }))
    }
}
