//! Vegetables, fruit trees, shells and star pieces.

use glam::{IVec3, Vec2};
use isles_catalog::{BlockId, Cell, Count, Item};
use isles_features::farming::{NEEDS_SOIL, NOT_RIPE, NOTHING_TO_WATER, RIPE, Sow, Water};
use isles_features::house_rules::{HouseRules, ONLY_OWNER_BUILDS};
use isles_features::orchard::{NO_PLACE_FOR_A_TREE, PlantFruit};
use isles_features::treasures::{MOST_SHELLS, MOST_STAR_PIECES};
use isles_island::beside::Use;
use isles_island::sky::{Forecast, Time, Weather};
use isles_island::{Island, Refusal, Spot, file};
use isles_profile::Tally;
use isles_wire::Millis;

use crate::party::*;

const BED: [i32; 3] = [0, 0, 4];
const WATER: Cell = Cell::of(BlockId::WATER);

fn spot(party: &Party, [x, y, z]: [i32; 3]) -> Spot {
    Spot::of(party.at(x, y, z))
}

fn cell(party: &Party, [x, y, z]: [i32; 3]) -> Cell {
    party.island().grid().get(party.at(x, y, z))
}

fn in_weather(weather: Weather, mut island: Island) -> Party {
    island.put((), Forecast { weather, until: Millis(u64::MAX) });
    Party::of_two_on(island)
}

fn dry_lawn(cells: &[([i32; 3], Cell)]) -> Party {
    in_weather(Weather::Clear, lawn_with(cells))
}

fn sow(party: &mut Party, vegetable: Item) -> Result<(), Refusal> {
    party.ask(OWNER, &Sow { vegetable, at: spot(party, BED) })
}

fn is_ripe(party: &Party) -> bool {
    cell(party, BED).state() == RIPE
}

fn is_wet(party: &Party) -> bool {
    cell(party, [0, -1, 4]).block() == BlockId::WET_FARMLAND
}

#[test]
fn sowing_turns_soil_into_farmland_and_takes_one_from_the_basket_but_nothing_grows_on_sand_or_bricks() {
    use BlockId as B;
    for ground in [B::GRASS, B::DIRT, B::SNOW, B::FROSTING, B::BASALT, B::FARMLAND, B::SAND, B::BRICK_RED] {
        let mut party = dry_lawn(&[([0, -1, 4], Cell::of(ground))]);
        let seen = (
            sow(&mut party, Item::Carrot),
            cell(&party, [0, -1, 4]).block(),
            party.progress(OWNER).in_basket(Item::Carrot),
        );
        let is_barren = [B::SAND, B::BRICK_RED].contains(&ground);
        assert_eq!(seen, if is_barren { (Err(NEEDS_SOIL), ground, 3) } else { (Ok(()), B::FARMLAND, 2) });
    }
}

#[test]
fn a_crop_is_never_sown_over_another_nor_is_a_shell_sown() {
    let mut party = dry_lawn(&[]);
    assert_eq!(sow(&mut party, Item::Shell), Err(Refusal::NOTHING_TO_DO));
    assert_eq!([sow(&mut party, Item::Corn), sow(&mut party, Item::Carrot)], [Ok(()), Err(NEEDS_SOIL)]);
}

#[test]
fn each_vegetable_ripens_in_its_own_time_and_twice_as_slowly_when_dry() {
    use Item::*;
    for (vegetable, stage_s) in
        [(Carrot, 20.0), (Strawberry, 25.0), (Tomato, 30.0), (Corn, 35.0), (Pumpkin, 45.0), (Watermelon, 50.0)]
    {
        for (pond, slowness) in [(&[([2, -1, 4], WATER)][..], 1.0), (&[], 2.0)] {
            let mut party = dry_lawn(pond);
            sow(&mut party, vegetable).unwrap();
            for stage in 1..=RIPE {
                let took = party.skip_until(|party| cell(party, BED).state() == stage) / (stage_s * slowness);
                assert!((0.77..=1.26).contains(&took), "{vegetable:?} took {took} of its time");
            }
        }
    }
}

#[test]
fn a_ripe_crop_gives_two_and_strawberries_tomatoes_and_corn_bear_again() {
    use Item::*;
    for vegetable in [Carrot, Strawberry, Tomato, Corn, Pumpkin, Watermelon] {
        let mut party = dry_lawn(&[([2, -1, 4], WATER)]);
        sow(&mut party, vegetable).unwrap();
        let pick = Use(spot(&party, BED));
        assert_eq!(party.ask(FRIEND, &pick), Err(NOT_RIPE));
        party.skip_until(is_ripe);
        party.act(FRIEND, &pick);
        assert_eq!(party.progress(FRIEND).in_basket(vegetable), 3 + 2);
        assert!(party.has_sticker(FRIEND, "First Harvest") && is_wet(&party));
        if [Strawberry, Tomato, Corn].contains(&vegetable) {
            assert!(party.skip_until(is_ripe) > 30.0);
        } else {
            assert_eq!(cell(&party, BED), Cell::AIR);
        }
    }
}

#[test]
fn the_can_wets_farmland_which_hurries_its_crop_and_dries_in_four_to_six_minutes() {
    let mut party = dry_lawn(&[]);
    let can = Water(spot(&party, [0, -1, 4]));
    assert_eq!(party.ask(OWNER, &can), Err(NOTHING_TO_WATER));
    sow(&mut party, Item::Watermelon).unwrap();
    party.act(OWNER, &can);
    let sprouted = party.skip_until(|party| cell(party, BED).state() == 1);
    assert!(sprouted <= 61.0 && is_wet(&party));
    assert!((239.0..=362.0).contains(&(sprouted + party.skip_until(|party| !is_wet(party)))));
}

#[test]
fn water_within_two_cells_keeps_farmland_wet_and_water_further_off_does_not() {
    let mut party = dry_lawn(&[([3, -1, 4], WATER)]);
    sow(&mut party, Item::Carrot).unwrap();
    assert!(!is_wet(&party));
    party.act(OWNER, &place(BlockId::WATER, party.at(-2, 0, 5)));
    party.skip(400);
    assert!(is_wet(&party));
}

#[test]
fn rain_wets_farmland_under_the_sky_but_not_under_a_roof() {
    for (roof, gets_wet) in [(Cell::AIR, true), (Cell::of(BlockId::GLASS), false)] {
        let mut party = in_weather(Weather::Wet, lawn_with(&[([0, 5, 4], roof)]));
        sow(&mut party, Item::Carrot).unwrap();
        party.wait(200);
        assert_eq!(is_wet(&party), gets_wet);
    }
}

#[test]
fn where_only_the_owner_builds_a_friend_picks_fruit_but_leaves_the_garden_alone() {
    let ripe = Cell::of(BlockId::CORN_PLANT).with_state(RIPE);
    let mut party = dry_lawn(&[(BED, ripe), ([2, 3, 4], Cell::of(BlockId::PEAR_LEAVES))]);
    party.act(OWNER, &HouseRules { friends_visit: true, friends_build: false });
    assert_eq!(party.ask(FRIEND, &Use(spot(&party, BED))), Err(ONLY_OWNER_BUILDS));
    assert_eq!(party.ask(FRIEND, &Sow { vegetable: Item::Corn, at: spot(&party, [1, 0, 4]) }), Err(ONLY_OWNER_BUILDS));
    party.act(FRIEND, &Use(spot(&party, [2, 3, 4])));
    assert_eq!([Item::Corn, Item::Pear].map(|item| party.progress(FRIEND).in_basket(item)), [3, 1]);
}

#[test]
fn a_crop_goes_on_growing_when_its_island_is_opened_again() {
    let mut party = dry_lawn(&[]);
    sow(&mut party, Item::Carrot).unwrap();
    party.skip(70);
    let mut next_time = Party::of_two_on(file::open(isles_play::rules(), &file::save(party.island())).unwrap());
    assert!(next_time.skip_until(is_ripe) < 75.0);
}

#[test]
fn one_fruit_goes_to_one_of_two_who_tap_it_together_and_is_back_in_120_to_200_seconds() {
    let branch = [2, 3, 4];
    let mut party = dry_lawn(&[(branch, Cell::of(BlockId::PEACH_LEAVES))]);
    party.pages[FRIEND].delay = Millis(100);
    let pick = Use(spot(&party, branch));
    party.pages[FRIEND].replica.send(&pick);
    party.act(OWNER, &pick);
    party.wait(500);
    assert_eq!([OWNER, FRIEND].map(|who| party.progress(who).in_basket(Item::Peach)), [1, 0]);
    assert!((119.0..=201.0).contains(&party.skip_until(|party| cell(party, branch).has_fruit())));
}

#[test]
fn a_planted_fruit_is_a_tree_of_that_fruit_in_45_to_80_seconds() {
    let mut party = dry_lawn(&[([2, 3, 0], Cell::of(BlockId::CHERRY_LEAVES))]);
    party.act(OWNER, &Use(spot(&party, [2, 3, 0])));
    let in_the_air = PlantFruit { fruit: Item::Cherry, at: spot(&party, [0, 2, 8]) };
    assert_eq!(party.ask(OWNER, &in_the_air), Err(NO_PLACE_FOR_A_TREE));
    let (cherries, planting) =
        (party.count(BlockId::CHERRY_LEAVES), PlantFruit { at: spot(&party, [0, 0, 8]), ..in_the_air });
    party.pages[OWNER].replica.send(&planting);
    assert_eq!(party.pages[OWNER].replica.expected(Tally::Spent(Item::Cherry)), 1);
    let took = party.skip_until(|party| cell(party, [0, 0, 8]).block() == BlockId::TRUNK);
    assert!((45.0..=82.0).contains(&took) && party.count(BlockId::CHERRY_LEAVES) > cherries + 2);
    assert_eq!(party.progress(OWNER).in_basket(Item::Cherry), 0);
}

#[test]
fn each_sprout_grows_its_own_tree_round_what_is_built_and_waits_for_a_player_to_step_away() {
    use BlockId as B;
    for (sprout, leaves) in
        [(B::TREE_SPROUT, B::LEAVES), (B::PINE_SPROUT, B::PINE_LEAVES), (B::CANDY_SPROUT, B::COTTON_CANDY)]
    {
        let mut party = dry_lawn(&[([1, 4, 0], Cell::of(B::BRICK_RED))]);
        let before = party.count(leaves);
        party.act(OWNER, &place(sprout, party.at(0, 0, 0)));
        party.skip(90);
        assert_eq!(party.block(party.at(0, 0, 0)), sprout);
        party.walk(OWNER, Vec2::Y, 1_500);
        party.walk(FRIEND, Vec2::Y, 1_500);
        party.skip(5);
        assert!(party.count(leaves) > before + 10 && party.block(party.at(1, 4, 0)) == B::BRICK_RED);
    }
}

#[test]
fn a_shell_washes_up_on_the_beach_each_minute_until_there_are_sixteen() {
    let mut party = dry_lawn(&[]);
    assert_eq!(party.count(BlockId::SHELL), 14);
    party.skip(61);
    assert_eq!(party.count(BlockId::SHELL), 15);
    party.skip(240);
    assert_eq!(party.count(BlockId::SHELL), MOST_SHELLS);
    assert!(party.places_of(BlockId::SHELL).iter().all(|&at| party.block(at - IVec3::Y) == BlockId::SAND));
}

#[test]
fn a_shell_is_gathered_with_a_tap_or_by_walking_onto_it() {
    let shell = Cell::of(BlockId::SHELL);
    let mut party = dry_lawn(&[([0, 0, 2], shell), ([-5, 0, 5], shell)]);
    party.act(OWNER, &Use(spot(&party, [-5, 0, 5])));
    party.walk(OWNER, Vec2::Y, 1_000);
    let progress = party.progress(OWNER);
    assert_eq!(
        (progress.in_basket(Item::Shell), progress.count(Count::Shells), party.count(BlockId::SHELL)),
        (2, 2, 14)
    );
}

#[test]
fn star_pieces_fall_near_players_at_night_only_and_six_at_most() {
    let mut party = dry_lawn(&[]);
    party.skip(300);
    assert_eq!(party.count(BlockId::STAR_PIECE), 0);
    party.act(OWNER, &isles_features::time_rule::SetTime(Time::AlwaysNight));
    party.skip(600);
    let pieces = party.places_of(BlockId::STAR_PIECE);
    assert_eq!(pieces.len(), MOST_STAR_PIECES);
    let nearest = pieces.iter().min_by_key(|at| at.distance_squared(party.at(0, 0, 0))).unwrap();
    party.act(OWNER, &Use(Spot::of(*nearest)));
    assert!(party.progress(OWNER).in_basket(Item::StarPiece) == 1 && party.has_sticker(OWNER, "Make a Wish"));
}

#[test]
fn undo_after_sowing_takes_back_the_sowing_and_not_what_was_built_before() {
    let mut party = dry_lawn(&[]);
    party.act(OWNER, &place(BlockId::BED, party.at(3, 0, 4)));
    sow(&mut party, Item::Carrot).unwrap();
    party.act(OWNER, &isles_features::tools::Undo);
    let left = [[3, 0, 4], BED, [0, -1, 4]].map(|at| cell(&party, at).block());
    assert_eq!(left, [BlockId::BED, BlockId::AIR, BlockId::GRASS]);
}
