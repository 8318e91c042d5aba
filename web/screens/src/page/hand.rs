//! What the player holds: a tool, and one of the hotbar's toys.

use isles_catalog::{BlockId, Creature, Facing, Item, Sort, Vehicle};
use isles_profile::stamp_box::StampId;
use isles_render::{Beast, Breed, Machine, Portrait};
use isles_terrain::Stamp;
use isles_ui::signals::*;
use isles_ui::{El, State, el, t, widgets};

use super::{Page, picture_of_model};

pub(crate) const HOTBAR_SLOTS: usize = 10;

const ANIMAL_PIXELS: usize = 160;

const FIRST_HOTBAR: [BlockId; HOTBAR_SLOTS] = [
    BlockId::BRICK_RED,
    BlockId::BRICK_YELLOW,
    BlockId::BRICK_BLUE,
    BlockId::BRICK_PINK,
    BlockId::BRICK_WHITE,
    BlockId::PLANKS,
    BlockId::GLASS,
    BlockId::LAMP,
    BlockId::OAK_DOOR,
    BlockId::CHAIR,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolKind {
    Build,
    PickUp,
    Paint,
    Hills,
    Copy,
}

/// Anything that can be held and put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Toy {
    Block(BlockId),
    Stamp(Stamp),
    /// One that the player has made or been given.
    Own(StampId),
    /// From the basket: food to plant, or a jewel to put down.
    Seed(Item),
    /// To invite.
    Animal(Creature),
    /// To bring.
    Vehicle(Vehicle),
}

impl Toy {
    pub fn all() -> impl Iterator<Item = Toy> {
        let blocks = BlockId::all().filter(|block| block.def().tab.is_some()).map(Toy::Block);
        let seeds = Item::ALL.iter().filter(|item| item.is_food()).copied().chain(Item::jewels()).map(Toy::Seed);
        let animals = Creature::ALL.iter().copied().map(Toy::Animal);
        let vehicles = Vehicle::ALL.iter().copied().filter(|kind| !kind.is_ride()).map(Toy::Vehicle);
        blocks.chain(seeds).chain(Stamp::ALL.map(Toy::Stamp)).chain(animals).chain(vehicles)
    }

    pub fn name(self) -> &'static str {
        t(match self {
            Toy::Block(block) => block.def().name,
            Toy::Stamp(stamp) => stamp.name(),
            Toy::Own(_) => return t("My stamp"),
            Toy::Seed(item) => item.def().name,
            Toy::Animal(kind) => kind.def().name,
            Toy::Vehicle(kind) => kind.def().name,
        })
    }

    /// Its name in profiles.
    fn key(self) -> String {
        match self {
            Toy::Block(block) => block.def().key.to_owned(),
            Toy::Stamp(stamp) => format!("stamp.{}", stamp.key()),
            Toy::Own(StampId(id)) => format!("own.{id}"),
            Toy::Seed(item) => format!("seed.{}", item.def().key),
            Toy::Animal(kind) => format!("animal.{}", kind.def().key),
            Toy::Vehicle(kind) => format!("vehicle.{}", kind.def().key),
        }
    }

    fn by_key(key: &str) -> Option<Toy> {
        let own = key.strip_prefix("own.").and_then(|id| id.parse().ok()).map(StampId).map(Toy::Own);
        own.or_else(|| Toy::all().find(|toy| toy.key() == key))
    }
}

pub(crate) struct Hand {
    pub tool: Signal<ToolKind>,
    pub hotbar: Signal<[Toy; HOTBAR_SLOTS]>,
    pub slot: Signal<usize>,
    /// On an island where nobody builds.
    pub is_put_away: Signal<bool>,
}

impl Hand {
    /// `stored` is the profile's hotbar.
    pub fn new(stored: &[String]) -> Hand {
        let hotbar = std::array::from_fn(|slot| {
            let known = stored.get(slot).and_then(|key| Toy::by_key(key));
            known.unwrap_or(Toy::Block(FIRST_HOTBAR[slot]))
        });
        Hand {
            tool: create_signal(ToolKind::Build),
            hotbar: create_signal(hotbar),
            slot: create_signal(0),
            is_put_away: create_signal(false),
        }
    }

    pub fn toy(&self) -> Toy {
        self.hotbar.get()[self.slot.get()]
    }

    /// What a tap would plant or water with, in place of building.
    pub fn for_the_garden(&self) -> Option<Toy> {
        let is_for_it =
            |toy: &Toy| matches!(toy, Toy::Seed(item) if item.is_food()) || *toy == Toy::Block(BlockId::WATERING_CAN);
        Some(self.toy()).filter(is_for_it).filter(|_| self.tool.get() == ToolKind::Build)
    }

    /// The toy in hand, unless a tool that uses none is chosen.
    pub fn to_put_down(&self) -> Option<Toy> {
        Some(self.toy()).filter(|_| self.tool.get() == ToolKind::Build)
    }

    /// What a tap would invite, in place of building.
    pub fn animal(&self) -> Option<Creature> {
        if let (Toy::Animal(kind), ToolKind::Build) = (self.toy(), self.tool.get()) { Some(kind) } else { None }
    }

    /// Their slots hold what they first did.
    pub fn let_go_of(&self, is_gone: &dyn Fn(Toy) -> bool) {
        let held = self.hotbar.get();
        let kept = |slot: usize| if is_gone(held[slot]) { Toy::Block(FIRST_HOTBAR[slot]) } else { held[slot] };
        super::set_if_new(self.hotbar, std::array::from_fn(kept));
    }

    /// Whoever picks a toy means to use it, so a tool that cannot gives way to Build.
    pub fn choose(&self, slot: usize) {
        self.slot.set(slot);
        let is_a_paint = matches!(self.toy(), Toy::Block(block) if block.def().shape == isles_catalog::Shape::Cube);
        if self.tool.get() != ToolKind::Paint || !is_a_paint {
            self.tool.set(ToolKind::Build);
        }
    }
}

impl Page {
    /// Adventure Isle and published worlds are only for playing.
    pub(crate) fn has_building(&self) -> bool {
        !self.is_on_the_isles_side() && !self.is_in_a_world() && !self.hand.is_put_away.get()
    }

    /// The state of a button that is for building.
    pub(crate) fn when_building(&self, state: State) -> State {
        if self.has_building() { state } else { State::Hidden }
    }

    /// Goes to the slot that has `toy`, or else puts it in the slot in hand.
    pub(crate) fn take(&self, toy: Toy) {
        let mut hotbar = self.hand.hotbar.get();
        let slot = hotbar.iter().position(|&held| held == toy).unwrap_or(self.hand.slot.get());
        if hotbar[slot] != toy {
            hotbar[slot] = toy;
            self.hand.hotbar.set(hotbar);
            self.change_profile(|profile| profile.hotbar = hotbar.map(Toy::key).into());
        }
        self.hand.choose(slot);
    }

    pub(crate) fn picture_of(&'static self, toy: Toy) -> El {
        match toy {
            Toy::Seed(item) => self.item_picture(item),
            _ => widgets::picture(&self.drawing_of(toy).unwrap_or_default()),
        }
    }

    /// The address of its picture, or else the emoji that it goes by.
    pub(crate) fn drawing_of(&self, toy: Toy) -> Result<String, &'static str> {
        if let Toy::Seed(item) = toy
            && let Some(emoji) = item.def().emoji
        {
            return Err(emoji);
        }
        let draw = || match toy {
            Toy::Block(block) => isles_render::block_picture(block),
            Toy::Stamp(stamp) => isles_render::cells_picture(&stamp.cells(Facing::South)),
            Toy::Own(id) => {
                let stamp = self.packed_stamp(id).and_then(|packed| packed.unpack().ok());
                stamp
                    .map_or_else(|| isles_render::block_picture(BlockId::BRICK_GRAY), |it| picture_of_model(it.model()))
            }
            Toy::Seed(item) if matches!(item.def().sort, Sort::Jewel { .. }) => {
                isles_render::block_picture(item.def().from)
            }
            Toy::Seed(item) => isles_render::crop_picture(item.def().from),
            Toy::Animal(kind) => {
                let beast = Beast::new(Breed::Wild(kind), 0, kind.acts()[0]);
                isles_render::portrait_picture(&Portrait::of_beast(beast), ANIMAL_PIXELS)
            }
            Toy::Vehicle(kind) => {
                isles_render::portrait_picture(&Portrait::of_machine(Machine::new(kind)), ANIMAL_PIXELS)
            }
        };
        Ok(self.toy_pictures.borrow_mut().entry(toy).or_insert_with(draw).clone())
    }

    /// With how many the basket holds.
    pub(crate) fn item_picture(&'static self, item: Item) -> El {
        self.item_with(item, |held| el("b", "").text_with(move || held.get().to_string()))
    }

    /// The same for a button that is named by the item alone.
    pub(crate) fn marked_item(&'static self, item: Item) -> El {
        self.item_with(item, |held| el("b", "").attr_with("data-mark", move || Some(held.get().to_string())))
    }

    fn item_with(&'static self, item: Item, count: fn(ReadSignal<u64>) -> El) -> El {
        let held = create_selector(move || self.progress.with(|progress| progress.in_basket(item)));
        el("span", "picture item")
            .class_if("none-left", move || held.get() == 0)
            .child(self.item_icon(item))
            .child(count(held))
    }

    /// As large as an emoji, whether it is one or is drawn.
    pub(crate) fn item_icon(&self, item: Item) -> El {
        self.drawing_of(Toy::Seed(item))
            .map_or_else(widgets::emoji, |url| el("span", "emoji drawn").child(widgets::picture(&url)))
    }

    /// A button in a shelf of toys. It closes its window.
    pub(crate) fn toy_button(&'static self, toy: Toy) -> El {
        let needs = if let Toy::Animal(kind) = toy { kind.def().unlocked_by } else { None };
        let lock = move || {
            let (done, needed) = needs.map(|(count, needed)| (self.progress.with(|it| it.count(count)), needed))?;
            (done < needed).then(|| format!("🔒 {done}/{needed}"))
        };
        let name = untrack(|| self.given_name(toy)).unwrap_or_else(|| toy.name().to_owned());
        widgets::card_with("toy", |button| button.named(&name).state("aria-pressed", move || self.hand.toy() == toy))
            .attr_with("data-lock", lock)
            .child(self.picture_of(toy))
            .child(el("span", "").attr("dir", "auto").text(&name))
            .on_click(move || {
                if lock().is_some() {
                    return self.ui.toasts.say("🌋", t("Tame a Volcano's dragon ten times to have your own!"));
                }
                self.ui.windows.close();
                self.take(toy);
            })
    }
}
