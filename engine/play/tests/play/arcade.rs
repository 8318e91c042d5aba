//! Bop-a-Blob and Picture Pairs.

use glam::Vec2;
use isles_catalog::{BlockId, Cell, Count};
use isles_features::arcade::blobs::{self, Blob, Blobs};
use isles_features::arcade::pairs::{self, Card, Deck, Pairs};
use isles_features::arcade::{self, Bop, Machine, Press, Screen};
use isles_island::beside::Use;
use isles_island::pastimes::{self, StepAway};
use isles_island::rounds::{self, Round, Stage};
use isles_island::{Island, Refusal, Spot, file};
use isles_wire::Millis;

use crate::party::*;

const MACHINE: [i32; 3] = [1, 0, 1];

struct Arcade {
    party: Party,
    at: Spot,
}

impl Arcade {
    fn with(block: BlockId, players: &[usize]) -> Arcade {
        let mut party = Party::of_two_on(lawn_with(&[(MACHINE, Cell::of(block))]));
        let at = Spot::of(party.at(1, 0, 1));
        players.iter().for_each(|&who| party.act(who, &Use(at)));
        Arcade { party, at }
    }

    fn machine(&self) -> Machine {
        self.party.island().get(&self.at).cloned().expect("a game is on")
    }

    fn stage(&self) -> Option<Stage> {
        self.machine().game(self.at).stage(self.party.island())
    }

    fn points(&self) -> Vec<u16> {
        self.machine().players.iter().map(|player| player.points).collect()
    }

    fn blobs(&self) -> Blobs {
        let Screen::Blobs(game) = self.machine().screen else { panic!("it is the other game") };
        game
    }

    fn up(&self) -> Vec<Blob> {
        self.blobs().blobs.into_iter().filter(|blob| blob.is_up(self.party.island().clock())).collect()
    }

    fn next_blob(&mut self) -> Blob {
        (0..100).find_map(|_| (self.party.ticks(1), self.up().pop()).1).expect("one comes up within five seconds")
    }

    /// Each blob of the rest of the round, with when it came up, and the most that were up at once.
    fn watch(&mut self) -> (Vec<(Millis, Blob)>, usize) {
        let (mut seen, mut most): (Vec<(Millis, Blob)>, _) = (Vec::new(), 0);
        while self.stage() != Some(Stage::Result) {
            self.party.ticks(1);
            most = self.up().len().max(most);
            for blob in self.up() {
                if seen.iter().all(|(_, other)| *other != blob) {
                    seen.push((self.party.island().clock(), blob));
                }
            }
        }
        (seen, most)
    }

    fn pairs(&self) -> Pairs {
        let Screen::Pairs(game) = self.machine().screen else { panic!("it is the other game") };
        game
    }

    /// The places of each pair.
    fn secrets(&self) -> Vec<[u8; 2]> {
        let Deck(faces) = self.party.island().get(&self.at).unwrap();
        let mut cards: Vec<u8> = (0..16).collect();
        cards.sort_by_key(|&card| faces[usize::from(card)]);
        cards.chunks(2).map(|pair| [pair[0], pair[1]]).collect()
    }

    fn flip(&mut self, who: usize, cards: &[u8]) {
        cards.iter().for_each(|&card| self.party.act(who, &Press::Flip(card)));
    }

    fn has_the_turn(&self, who: usize) -> bool {
        self.pairs().turn == self.party.slot(who)
    }
}

fn has_no_game(island: &Island) -> bool {
    island.rows::<Machine>().is_empty() && island.rows::<Deck>().is_empty() && island.rows::<Round>().is_empty()
}

#[test]
fn a_round_of_blobs_counts_three_seconds_and_then_winds_up_over_thirty() {
    let mut arcade = Arcade::with(BlockId::ARCADE_BLOBS, &[OWNER]);
    let counted_from = blobs::GAME.at(arcade.at).round(arcade.party.island()).unwrap().since;
    assert_eq!(arcade.stage(), Some(Stage::Counting));
    let (seen, _) = arcade.watch();
    assert_eq!(seen[0].0.since(counted_from), Millis(3_000));
    assert_eq!(arcade.party.island().clock().since(counted_from), Millis(33_000));
    let gap = |at: usize| seen[at + 1].0.since(seen[at].0).0;
    let stay = |at: usize| seen[at].1.down_at.since(seen[at].0).0;
    assert_eq!((gap(0), stay(0)), (1_000, 1_150));
    assert!((550..=600).contains(&gap(seen.len() - 2)) && (800..=810).contains(&stay(seen.len() - 1)));
    assert!(arcade.blobs().blobs.is_empty());
}

#[test]
fn however_many_play_three_blobs_at_most_are_up_in_all_nine_holes_and_about_a_fifth_are_golden() {
    let mut arcade = Arcade::with(BlockId::ARCADE_BLOBS, &[OWNER, FRIEND]);
    for name in ["Cy", "Di"] {
        let who = arcade.party.join(name);
        arcade.party.act(who, &Use(arcade.at));
    }
    let mut all = Vec::new();
    for _ in 0..12 {
        let (seen, most) = arcade.watch();
        assert_eq!(most, 3);
        all.extend(seen.into_iter().map(|(_, blob)| blob));
        arcade.party.act(FRIEND, &Press::PlayAgain);
    }
    assert!((0..9).all(|hole| all.iter().any(|blob| blob.hole == hole)) && all.iter().all(|blob| blob.hole < 9));
    let golden = all.iter().filter(|blob| blob.is_golden).count() * 100 / all.len();
    assert!((14..=22).contains(&golden), "{golden}% of {}", all.len());
}

#[test]
fn a_bop_scores_once_for_its_player_and_for_everyone_and_a_golden_one_three() {
    let mut arcade = Arcade::with(BlockId::ARCADE_BLOBS, &[OWNER, FRIEND]);
    let (mut points, mut golden) = ([0; 2], 0);
    for turn in 0..30 {
        let (blob, who) = (arcade.next_blob(), turn % 2);
        arcade.party.pages[who].replica.send(&Bop(blob.hole));
        arcade.party.ticks(1);
        arcade.party.act(1 - who, &Bop(blob.hole));
        points[who] += if blob.is_golden { 3 } else { 1 };
        golden += u32::from(blob.is_golden);
    }
    assert!(golden > 0);
    assert_eq!((arcade.points(), arcade.blobs().score), (points.to_vec(), points[0] + points[1]));
    assert_eq!(arcade.party.progress(FRIEND).count(Count::ArcadeBlobs), 15);
    arcade.party.assert_all_agree();
}

#[test]
fn an_empty_hole_the_count_and_somebody_who_is_not_playing_score_nothing() {
    let mut arcade = Arcade::with(BlockId::ARCADE_BLOBS, &[OWNER]);
    (0..9).for_each(|hole| arcade.party.act(OWNER, &Bop(hole)));
    let blob = arcade.next_blob();
    arcade.party.act(OWNER, &Bop((blob.hole + 1) % 9));
    assert_eq!(arcade.party.ask(OWNER, &Bop(9)), Err(Refusal::NOTHING_TO_DO));
    assert_eq!(arcade.party.ask(FRIEND, &Bop(blob.hole)), Err(Refusal::TOO_FAR));
    assert_eq!(arcade.party.ask(OWNER, &Press::PlayAgain), Err(rounds::ALREADY_ON));
    assert_eq!((arcade.points(), arcade.blobs().score, arcade.up()), (vec![0], 0, vec![blob]));
    arcade.watch();
    arcade.party.ticks(2);
    assert_eq!((arcade.party.progress(OWNER).coins(), arcade.party.progress(OWNER).count(Count::ArcadeRounds)), (0, 0));
}

#[test]
fn a_bop_from_a_slow_link_counts_just_after_its_blob_has_gone_down_and_no_later() {
    let mut arcade = Arcade::with(BlockId::ARCADE_BLOBS, &[OWNER]);
    for (late_ms, bopped) in [(400, 0), (200, 1)] {
        let blob = arcade.next_blob();
        arcade.party.wait(blob.down_at.since(arcade.party.island().clock()).0 + late_ms - 50);
        arcade.party.act(OWNER, &Bop(blob.hole));
        assert_eq!(arcade.party.progress(OWNER).count(Count::ArcadeBlobs), bopped);
    }
}

#[test]
fn drumming_on_every_hole_is_refused() {
    let mut arcade = Arcade::with(BlockId::ARCADE_BLOBS, &[OWNER]);
    let blob = arcade.next_blob();
    (0..12).for_each(|_| arcade.party.pages[OWNER].replica.send(&Bop((blob.hole + 1) % 9)));
    assert_eq!(arcade.party.ask(OWNER, &Bop(blob.hole)), Err(Refusal::TOO_FAST));
    assert_eq!(arcade.blobs().score, 0);
}

#[test]
fn a_newcomer_is_told_of_a_round_joins_in_the_middle_and_shares_its_prize() {
    let mut arcade = Arcade::with(BlockId::ARCADE_BLOBS, &[OWNER]);
    while arcade.blobs().score < 20 {
        let blob = arcade.next_blob();
        arcade.party.act(OWNER, &Bop(blob.hole));
    }
    let newcomer = arcade.party.join("Cy");
    assert_eq!(arcade.party.view(newcomer).get(&arcade.at), Some(&arcade.machine()));
    arcade.party.act(newcomer, &Use(arcade.at));
    let blob = arcade.next_blob();
    arcade.party.act(newcomer, &Bop(blob.hole));
    assert_eq!(arcade.points()[1], blob.worth());
    arcade.watch();
    arcade.party.wait(5_000);
    assert_eq!([OWNER, FRIEND, newcomer].map(|who| arcade.party.progress(who).coins()), [2, 0, 2]);
    assert!(arcade.party.has_sticker(newcomer, "Game On"));
}

#[test]
fn a_board_has_two_each_of_eight_faces_and_no_page_holds_one_that_is_down() {
    let mut arcade = Arcade::with(BlockId::ARCADE_PAIRS, &[OWNER, FRIEND]);
    let Deck(faces) = *arcade.party.island().get(&arcade.at).unwrap();
    assert!(faces.iter().all(|face| faces.iter().filter(|other| *other == face).count() == 2));
    arcade.flip(OWNER, &[5]);
    let mut seen = [Card::Down; 16];
    seen[5] = Card::Up(faces[5]);
    for who in [OWNER, FRIEND] {
        let view = arcade.party.view(who);
        assert!(matches!(&view.get::<Machine>(&arcade.at).unwrap().screen, Screen::Pairs(game) if game.cards == seen));
        assert!(view.rows::<Deck>().is_empty());
    }
}

#[test]
fn only_the_one_whose_turn_it_is_flips_and_never_a_card_that_is_up_nor_during_a_miss() {
    let mut arcade = Arcade::with(BlockId::ARCADE_PAIRS, &[OWNER, FRIEND]);
    let [one, other, third] = [0, 1, 2].map(|pair| arcade.secrets()[pair][0]);
    let is_refused = |arcade: &mut Arcade, who, card, why| {
        let before = arcade.machine();
        assert_eq!((arcade.party.ask(who, &Press::Flip(card)), arcade.machine()), (Err(why), before));
    };
    is_refused(&mut arcade, FRIEND, one, pairs::NOT_THEIR_TURN);
    is_refused(&mut arcade, OWNER, 16, Refusal::NOTHING_TO_DO);
    arcade.flip(OWNER, &[one]);
    is_refused(&mut arcade, OWNER, one, Refusal::NOTHING_TO_DO);
    arcade.flip(OWNER, &[other]);
    is_refused(&mut arcade, OWNER, third, Refusal::NOTHING_TO_DO);
    is_refused(&mut arcade, FRIEND, third, pairs::NOT_THEIR_TURN);
}

#[test]
fn a_miss_turns_back_after_a_moment_a_pair_is_kept_and_the_turn_passes_either_way() {
    let mut arcade = Arcade::with(BlockId::ARCADE_PAIRS, &[OWNER, FRIEND]);
    let secrets = arcade.secrets();
    arcade.flip(OWNER, &[secrets[0][0], secrets[1][0]]);
    arcade.party.wait(750);
    assert!(arcade.pairs().is_mid_miss());
    arcade.party.wait(200);
    assert!(arcade.pairs().cards == [Card::Down; 16] && arcade.has_the_turn(FRIEND));
    arcade.flip(FRIEND, &secrets[0]);
    let friend = Some(arcade.party.slot(FRIEND));
    assert!(
        secrets[0]
            .iter()
            .all(|&card| matches!(arcade.pairs().cards[usize::from(card)], Card::Found(_, by) if by == friend))
    );
    assert!(arcade.has_the_turn(OWNER) && arcade.points() == [0, 1]);
}

#[test]
fn a_board_is_done_when_every_pair_is_found_and_pays_once_and_the_next_is_dealt_afresh() {
    let mut arcade = Arcade::with(BlockId::ARCADE_PAIRS, &[OWNER, FRIEND]);
    arcade.party.swap_hosts_every_tick();
    let secrets = arcade.secrets();
    arcade.flip(OWNER, &secrets[0]);
    arcade.flip(FRIEND, &[secrets[1][0], secrets[2][0]]);
    arcade.party.wait(1_000);
    for (turn, pair) in secrets[1..].iter().enumerate() {
        assert_eq!(arcade.stage(), Some(Stage::Playing));
        arcade.flip(turn % 2, pair);
    }
    arcade.party.wait(500);
    assert_eq!((arcade.stage(), arcade.points()), (Some(Stage::Result), vec![5, 3]));
    assert_eq!([OWNER, FRIEND].map(|who| arcade.party.progress(who).coins()), [3, 2]);
    arcade.party.act(FRIEND, &Press::PlayAgain);
    assert!(arcade.secrets() != secrets && arcade.points() == [0, 0] && arcade.has_the_turn(FRIEND));
}

#[test]
fn a_turn_passes_after_twenty_idle_seconds_but_never_for_one_who_plays_alone() {
    let mut arcade = Arcade::with(BlockId::ARCADE_PAIRS, &[OWNER]);
    arcade.flip(OWNER, &[0]);
    arcade.party.skip(45);
    assert_ne!(arcade.pairs().cards[0], Card::Down);
    arcade.party.act(FRIEND, &Use(arcade.at));
    arcade.party.skip(20);
    assert!(arcade.has_the_turn(FRIEND) && arcade.pairs().cards[0] == Card::Down);
}

#[test]
fn a_player_who_leaves_puts_their_cards_down_and_the_game_goes_on_until_the_last_leaves() {
    let mut arcade = Arcade::with(BlockId::ARCADE_PAIRS, &[FRIEND, OWNER]);
    let secrets = arcade.secrets();
    arcade.flip(FRIEND, &secrets[0]);
    arcade.flip(OWNER, &secrets[1]);
    arcade.flip(FRIEND, &secrets[2][..1]);
    arcade.party.leave(FRIEND);
    arcade.party.ticks(1);
    assert_eq!(arcade.pairs().cards.iter().filter(|card| **card == Card::Down).count(), 12);
    assert!(arcade.has_the_turn(OWNER) && arcade.points() == [1]);
    arcade.party.act(OWNER, &StepAway);
    assert!(has_no_game(arcade.party.island()));
}

#[test]
fn nobody_plays_from_further_than_beside_the_machine() {
    let mut arcade = Arcade::with(BlockId::ARCADE_PAIRS, &[OWNER, FRIEND]);
    arcade.party.walk(OWNER, Vec2::NEG_Y, 1_000);
    assert_eq!(pastimes::spot_of(arcade.party.island(), arcade.party.slot(OWNER)), None);
    assert_eq!(arcade.party.ask(OWNER, &Press::Flip(0)), Err(Refusal::TOO_FAR));
    assert_eq!(arcade.party.ask(OWNER, &Use(arcade.at)), Err(Refusal::TOO_FAR));
    assert!(arcade.has_the_turn(FRIEND) && arcade.points() == [0]);
}

#[test]
fn two_machines_each_have_their_own_game() {
    let cells = [(MACHINE, Cell::of(BlockId::ARCADE_BLOBS)), ([1, 0, -1], Cell::of(BlockId::ARCADE_BLOBS))];
    let mut party = Party::of_two_on(lawn_with(&cells));
    let spots = [1, -1].map(|z| Spot::of(party.at(1, 0, z)));
    party.act(OWNER, &Use(spots[0]));
    party.wait(3_000);
    party.act(FRIEND, &Use(spots[1]));
    assert_eq!(spots.map(|at| blobs::GAME.at(at).stage(party.island())), [Some(Stage::Playing), Some(Stage::Counting)]);
}

#[test]
fn a_machine_that_is_picked_up_takes_its_game_and_no_game_is_ever_saved() {
    for block in [BlockId::ARCADE_BLOBS, BlockId::ARCADE_PAIRS] {
        let Arcade { mut party, at } = Arcade::with(block, &[OWNER]);
        let reopened = file::open(isles_play::rules(), &file::save(party.island())).unwrap();
        assert!(arcade::action(reopened.grid().get(at.cell())).is_some());
        assert!(has_no_game(&reopened) && !has_no_game(party.view(FRIEND)));
        party.act(FRIEND, &pick_up(at.cell()));
        assert!(has_no_game(party.island()) && has_no_game(party.view(OWNER)));
        assert_eq!(pastimes::spot_of(party.view(OWNER), party.slot(OWNER)), None);
    }
}

#[test]
fn fifty_blobs_and_twenty_five_pairs_each_win_a_sticker() {
    let mut arcade = Arcade::with(BlockId::ARCADE_BLOBS, &[OWNER]);
    for bopped in 0..50 {
        if bopped == 25 {
            arcade.watch();
            arcade.party.act(OWNER, &Press::PlayAgain);
        }
        assert!(!arcade.party.has_sticker(OWNER, "Blob Bopper"));
        let blob = arcade.next_blob();
        arcade.party.act(OWNER, &Bop(blob.hole));
    }
    assert!(arcade.party.has_sticker(OWNER, "Blob Bopper"));

    let mut arcade = Arcade::with(BlockId::ARCADE_PAIRS, &[OWNER]);
    for found in 0..25 {
        if found % 8 == 0 && found > 0 {
            arcade.party.act(OWNER, &Press::PlayAgain);
        }
        assert!(!arcade.party.has_sticker(OWNER, "Pair Finder"));
        arcade.flip(OWNER, &arcade.secrets()[found % 8]);
    }
    assert!(arcade.party.has_sticker(OWNER, "Pair Finder"));
}
