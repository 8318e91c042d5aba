//! Whatever players do, and whoever hosts, everyone ends up with the same island.

use glam::{IVec3, Vec2};
use isles_catalog::{BlockId, Cell, Creature, Facing, Item};
use isles_features::animals::{self, Feed, Invite, SendAway};
use isles_features::arcade::{Bop, Press};
use isles_features::cooking::Cook;
use isles_features::defense::{self, BuildTower, Level, Pad, StartWave};
use isles_features::desk_chairs::Push;
use isles_features::drawing::Draw;
use isles_features::emotes::ActOut;
use isles_features::farming::{Sow, Water};
use isles_features::game_table;
use isles_features::gifts::AnswerGift;
use isles_features::hide_and_seek::HideAndSeek;
use isles_features::home::GoHome;
use isles_features::homecoming::Verdict;
use isles_features::house_rules::HouseRules;
use isles_features::keep_open::{AlwaysOpen, KeepOpen};
use isles_features::looks::ChangeMe;
use isles_features::mending::Mend;
use isles_features::monsters::MonstersOn;
use isles_features::piano::{Key, Play};
use isles_features::player_limit::PlayerLimit;
use isles_features::round_button::{ShowMe, TakeFloor};
use isles_features::school::Study;
use isles_features::swings::Swing;
use isles_features::talk::Say;
use isles_features::time_rule::SetTime;
use isles_features::tools::{BrushSize, Face, Hills, Redo, Stroke, Tool, Undo};
use isles_features::visitors::{Gate, GivePass};
use isles_island::beside::{Approach, Use};
use isles_island::bodies::Yaw;
use isles_island::creatures::CreatureId;
use isles_island::dizziness::HelpUp;
use isles_island::foes::MyClock;
use isles_island::lessons::{Choice, Move, Topic};
use isles_island::pastimes::StepAway;
use isles_island::players::RenameMe;
use isles_island::sky::Time;
use isles_island::{Spot, Viewer};
use isles_play::Replica;
use isles_profile::drawing::{Brush, Colour, Dot};
use isles_profile::{Emote, Look};
use isles_table::{Held, Side, Target};
use isles_terrain::Stamp;
use isles_voxels::body::Intent;
use isles_wire::Millis;
use proptest::prelude::*;
use proptest::sample::select;

use crate::own_stamps::{arch, gift, put};
use crate::party::*;
use crate::round_button::{BOTH_ON, jpeg, speech};

const DOOR: [i32; 3] = [-1, 0, 1];
const CHAIR: [i32; 3] = [1, 0, 1];
const PASTIMES: [([i32; 3], BlockId); 7] = [
    ([0, 0, 2], BlockId::ARCADE_PAIRS),
    ([1, 0, 2], BlockId::ARCADE_BLOBS),
    ([2, 0, 2], BlockId::DRAWING_BOARD),
    ([0, 0, -2], BlockId::PIANO),
    ([1, 0, -2], BlockId::CHALKBOARD),
    ([2, 0, -2], BlockId::STOVE),
    ([-1, 0, -1], BlockId::GAME_TABLE),
];

#[derive(Clone, Debug)]
enum Deed {
    Stroke(Tool, BrushSize, IVec3, Face),
    Undo,
    Redo,
    Use([i32; 3]),
    ChangeMe(Look),
    ActOut(Emote),
    Say,
    Rename,
    SetTime(Time),
    LetBuild(bool),
    Walk(Vec2, bool),
    Join {
        delay: Millis,
        loses_one_in: u32,
    },
    Leave,
    Sow(IVec3),
    Water(IVec3),
    Push(Option<Yaw>),
    GoHome,
    SetGate(bool),
    GivePass(usize),
    Mend(Mend),
    Verdict(Verdict),
    Limit(u8),
    KeepOpen(bool),
    AlwaysOpen(bool),
    Invite(Creature, IVec3),
    /// Pets, feeds, rides or sends away.
    Meet(CreatureId, u8),
    /// Goes to one of the pastimes, and makes a few moves there.
    Pastime(usize, Vec<u8>),
    StepAway,
    Monsters(bool),
    Swing,
    BuildTower(Pad),
    StartWave,
    HideAndSeek(bool),
    OwnStamp(IVec3),
    Give(usize),
    AnswerGift(usize, bool),
    Wait(u64),
}

fn tools() -> impl Strategy<Value = Tool> {
    let blocks = [BlockId::BRICK_RED, BlockId::WATER, BlockId::TULIP, BlockId::OAK_DOOR, BlockId::CHAIR, BlockId::SAND];
    prop_oneof![
        3 => select(blocks.to_vec()).prop_map(|block| Tool::Build(Cell::of(block))),
        1 => Just(Tool::PickUp),
        1 => select(vec![Stamp::VegetablePatch, Stamp::TeaParty]).prop_map(|stamp| Tool::Stamp(stamp, Facing::North)),
        1 => Just(Tool::Paint(BlockId::BRICK_BLUE)),
        1 => select(vec![Hills::Raise, Hills::Dig, Hills::Flatten]).prop_map(Tool::Hills),
    ]
}

/// All within a few cells of the start, so that they get in each other's way.
fn deeds(most: usize) -> impl Strategy<Value = Vec<(usize, Deed)>> {
    let sizes = select(vec![BrushSize::Small, BrushSize::Medium, BrushSize::Big]);
    let deed = prop_oneof![
        10 => (tools(), sizes, (-4..5, -3..2, -4..5), select(Face::ALL.to_vec()))
            .prop_map(|(tool, size, at, face)| Deed::Stroke(tool, size, at.into(), face)),
        4 => Just(Deed::Undo),
        2 => Just(Deed::Redo),
        3 => select(vec![DOOR, CHAIR]).prop_map(Deed::Use),
        1 => any::<u64>().prop_map(Look::surprising).prop_map(Deed::ChangeMe),
        1 => select(Emote::ALL.to_vec()).prop_map(Deed::ActOut),
        1 => Just(Deed::Say),
        1 => Just(Deed::Rename),
        1 => select(vec![Time::Cycle, Time::AlwaysDay, Time::AlwaysNight]).prop_map(Deed::SetTime),
        1 => prop::bool::weighted(0.7).prop_map(Deed::LetBuild),
        2 => (0.0..6.3f32, any::<bool>()).prop_map(|(angle, jump)| Deed::Walk(Vec2::from_angle(angle) * 0.6, jump)),
        2 => (0..400u64, select(vec![0, 2, 3, 10]))
            .prop_map(|(delay, loses_one_in)| Deed::Join { delay: Millis(delay), loses_one_in }),
        1 => Just(Deed::Leave),
        2 => (-4..5, -1..1, -4..5, any::<bool>())
            .prop_map(|(x, y, z, sows)| if sows { Deed::Sow } else { Deed::Water }(IVec3::new(x, y, z))),
        2 => prop::option::of((0.0..6.3f32).prop_map(Yaw::of)).prop_map(Deed::Push),
        1 => Just(Deed::GoHome),
        1 => prop::bool::weighted(0.2).prop_map(Deed::SetGate),
        1 => (0..8usize).prop_map(Deed::GivePass),
        3 => select(vec![Mend::Look, Mend::TakeBack(player_id(FRIEND)), Mend::Rewind(1), Mend::Undo]).prop_map(Deed::Mend),
        1 => select(vec![Verdict::LookAgain, Verdict::KeepIt, Verdict::GoBack]).prop_map(Deed::Verdict),
        1 => (4..40u8).prop_map(Deed::Limit),
        1 => any::<bool>().prop_map(Deed::KeepOpen),
        1 => any::<bool>().prop_map(Deed::AlwaysOpen),
        2 => (select(Creature::ALL), (-3..4, 0..1, -3..4)).prop_map(|(kind, at)| Deed::Invite(kind, at.into())),
        4 => (0..4u16, 0..6u8).prop_map(|(id, how)| Deed::Meet(CreatureId(id), how)),
        6 => (0..PASTIMES.len(), prop::collection::vec(0..12u8, 0..4)).prop_map(|(which, moves)| Deed::Pastime(which, moves)),
        1 => Just(Deed::StepAway),
        1 => prop::bool::weighted(0.8).prop_map(Deed::Monsters),
        1 => Just(Deed::Swing),
        1 => (0..3u8).prop_map(Pad).prop_map(Deed::BuildTower),
        1 => Just(Deed::StartWave),
        1 => prop::bool::weighted(0.7).prop_map(Deed::HideAndSeek),
        1 => (-4..5, -3..2, -4..5).prop_map(|at| Deed::OwnStamp(at.into())),
        1 => (0..3usize).prop_map(Deed::Give),
        1 => (0..3usize, any::<bool>()).prop_map(|(from, is_taken)| Deed::AnswerGift(from, is_taken)),
        6 => (1..4u64).prop_map(Deed::Wait),
    ];
    prop::collection::vec((0..8usize, deed), most / 2..most)
}

fn furnished() -> Party {
    let blocks = [(DOOR, BlockId::OAK_DOOR), (CHAIR, BlockId::DESK_CHAIR)].into_iter().chain(PASTIMES);
    let mut island = lawn_with(&blocks.map(|(at, block)| (at, Cell::of(block))).collect::<Vec<_>>());
    defense::begin(&mut island);
    let mut party = Party::of_two_on(island);
    party.pages[FRIEND].delay = Millis(100);
    party
}

fn play(party: &mut Party, deeds: &[(usize, Deed)]) {
    for (who, deed) in deeds {
        let here: Vec<usize> = (0..party.pages.len()).filter(|&who| party.pages[who].is_connected).collect();
        perform(party, here[who % here.len()], deed, here.len());
    }
    for page in &mut party.pages {
        page.intent = Intent::default();
        page.replica.send(&Push(None));
    }
}

fn perform(party: &mut Party, who: usize, deed: &Deed, players: usize) {
    let start = party.at(0, 0, 0);
    let page = &mut party.pages[who];
    match *deed {
        Deed::Stroke(tool, size, at, face) => page.replica.send(&Stroke { tool, size, at: Spot::of(start + at), face }),
        Deed::Sow(at) => page.replica.send(&Sow { vegetable: Item::Corn, at: Spot::of(start + at) }),
        Deed::Water(at) => page.replica.send(&Water(Spot::of(start + at))),
        Deed::Push(way) => page.replica.send(&Push(way)),
        Deed::OwnStamp(at) => page.replica.send(&put(arch(), start + at)),
        Deed::Give(to) => page.replica.send(&gift(to, "")),
        Deed::AnswerGift(from, is_taken) => page.replica.send(&AnswerGift { from: player_id(from), is_taken }),
        Deed::GoHome => page.replica.send(&GoHome),
        Deed::SetGate(no_new_visitors) => page.replica.send(&Gate { no_new_visitors, passcode: None }),
        Deed::GivePass(to) => page.replica.send(&GivePass(player_id(to))),
        Deed::Mend(asked) => page.replica.send(&asked),
        Deed::Verdict(verdict) => page.replica.send(&verdict),
        Deed::Limit(limit) => page.replica.send(&PlayerLimit(limit)),
        Deed::AlwaysOpen(on) => page.replica.send(&AlwaysOpen(on)),
        Deed::KeepOpen(on) => page.replica.send(&KeepOpen(on)),
        Deed::Invite(kind, at) => page.replica.send(&Invite { kind, at: Spot::of(start + at) }),
        Deed::Meet(id, 0) => page.replica.send(&SendAway(id)),
        Deed::Meet(id, 1) => page.replica.send(&animals::Stroke(id)),
        Deed::Meet(id, 2) => page.replica.send(&Feed(id, Item::Apple)),
        Deed::Meet(id, _) => page.replica.send(&Approach(id)),
        Deed::Pastime(which, ref moves) => {
            let (at, block) = PASTIMES[which];
            page.replica.send(&Use(Spot::of(start + IVec3::from(at))));
            moves.iter().for_each(|&number| make_a_move(&mut page.replica, block, number));
        }
        Deed::Monsters(on) => page.replica.send(&MonstersOn(on)),
        Deed::Swing => {
            page.replica.send(&MyClock(Millis(0)));
            page.replica.send(&HelpUp(isles_island::Slot(0)));
            page.replica.send(&Swing);
        }
        Deed::BuildTower(pad) => page.replica.send(&BuildTower(pad, Level(1))),
        Deed::StartWave => page.replica.send(&StartWave),
        Deed::StepAway => page.replica.send(&StepAway),
        Deed::HideAndSeek(starts) => page.replica.send(&if starts { HideAndSeek::Start } else { HideAndSeek::Stop }),
        Deed::Undo => page.replica.send(&Undo),
        Deed::Redo => page.replica.send(&Redo),
        Deed::Use(at) => page.replica.send(&Use(Spot::of(start + IVec3::from(at)))),
        Deed::ChangeMe(look) => page.replica.send(&ChangeMe(look)),
        Deed::ActOut(emote) => page.replica.send(&ActOut(emote)),
        Deed::Say => {
            page.replica.send(&Say::Typed("hello".into()));
            page.replica.send(&BOTH_ON);
            page.replica.send(&ShowMe(Some(jpeg(256, 256, who as u8))));
            page.replica.send(&TakeFloor);
            page.replica.send(&speech(200));
        }
        Deed::Rename => page.replica.send(&RenameMe(String::new())),
        Deed::SetTime(time) => page.replica.send(&SetTime(time)),
        Deed::LetBuild(friends_build) => page.replica.send(&HouseRules { friends_visit: true, friends_build }),
        Deed::Walk(heading, jump) => page.intent = Intent { heading, jump, ..Intent::default() },
        Deed::Join { delay, loses_one_in } if players < 6 => {
            let newcomer = party.knock(player_id(party.pages.len()), "Kid", isles_play::rules());
            (party.pages[newcomer].delay, party.pages[newcomer].loses_one_in) = (delay, loses_one_in);
        }
        Deed::Leave if who != OWNER => party.leave(who),
        Deed::Wait(ticks) => party.ticks(ticks),
        Deed::Join { .. } | Deed::Leave => {}
    }
}

fn make_a_move(replica: &mut Replica, at: BlockId, number: u8) {
    let (dots, colour) = (vec![Dot(number * 5, 0), Dot(30, number * 4)], Colour(number));
    let in_a_lesson = match number {
        0..4 => Move::Begin(Topic(number % 2)),
        4..10 => Move::Answer(0, Choice(i32::from(number) - 4)),
        _ => Move::Next(0),
    };
    match at {
        BlockId::GAME_TABLE => match number % 4 {
            0 => {
                let seen = replica.view().and_then(|(island, me)| game_table::sight(island, me));
                let top = seen.and_then(|seen| Some(seen.table.board.piles.last()?.1.pieces.last()?.id));
                replica.send(&game_table::Play(isles_table::Move::Grab(Held::Pieces(top.into_iter().collect()))));
            }
            1 => replica.send(&game_table::Play(isles_table::Move::Put(Target::Hand(Side::Left, None)))),
            2 => replica.send(&game_table::DealAgain),
            _ => replica.send(&game_table::Undo),
        },
        BlockId::PIANO => replica.send(&Play::Strike(Key(number))),
        BlockId::CHALKBOARD => replica.send(&Study::Make(in_a_lesson)),
        BlockId::STOVE => replica.send(&Cook(in_a_lesson)),
        BlockId::ARCADE_PAIRS => replica.send(&Press::Flip(number)),
        BlockId::ARCADE_BLOBS => replica.send(&Bop(number)),
        _ if number < 2 => replica.send(&Draw::Fill(dots[0], colour)),
        _ => replica.send(&Draw::Line { dots, brush: Brush::Fat, colour, carries_on: false }),
    }
}

/// Bodies bob in water for ever, so stillness is made rather than waited for: each page's last word is its last.
fn settle(party: &mut Party) {
    party.wait(1_500);
    party.bodies_move = false;
    party.wait(1_500);
    party.hear_the_host_out();
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn replicas_end_equal_to_the_host_after_random_edits_undos_and_joins(deeds in deeds(160)) {
        let mut party = furnished();
        play(&mut party, &deeds);
        settle(&mut party);
        party.assert_all_agree();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, max_shrink_iters: 20, ..ProptestConfig::default() })]

    #[test]
    fn swapping_the_host_every_tick_ends_as_an_undisturbed_run_does(deeds in deeds(120)) {
        let (mut calm, mut swapped) = (furnished(), furnished());
        swapped.swap_hosts_every_tick();
        for party in [&mut calm, &mut swapped] {
            play(party, &deeds);
            party.wait(1_000);
        }
        prop_assert_eq!(swapped.island().grid(), calm.island().grid());
        prop_assert_eq!(swapped.island().rows_seen_by(Viewer::Heir), calm.island().rows_seen_by(Viewer::Heir));
        prop_assert_eq!(swapped.island().clock(), calm.island().clock());

        swapped.keep_this_host();
        settle(&mut swapped);
        swapped.assert_all_agree();
    }
}
